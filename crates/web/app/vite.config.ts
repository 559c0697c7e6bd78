import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig, type Plugin } from "vite";

const SERVICE_WORKER = "service-worker";

function hashOf(content: Buffer | string): string {
  return createHash("sha256").update(content).digest("base64");
}

/** Tells the service worker the files of this build, and a version that changes with any of them. */
function precache(): Plugin {
  return {
    name: "precache",
    writeBundle({ dir = "" }, bundle) {
      const worker = join(dir, `${SERVICE_WORKER}.js`);
      const names = [...Object.keys(bundle), ...readdirSync("public")];
      const files = names
        .filter((name) => join(dir, name) !== worker)
        .map((name) => ({
          // Some hosts redirect `index.html` to its folder, and a page may not be a redirect.
          name: name.replace("index.html", "./"),
          integrity: `sha256-${hashOf(readFileSync(join(dir, name)))}`,
        }));
      const code = readFileSync(worker, "utf8");
      const build = { version: hashOf(code + JSON.stringify(files)), files };
      writeFileSync(worker, `const BUILD = ${JSON.stringify(build)};\n${code}`);
    },
  };
}

export default defineConfig({
  base: "./",
  plugins: [precache()],
  server: { fs: { allow: [".."] } },
  preview: { host: "127.0.0.1" },
  build: {
    emptyOutDir: true,
    rolldownOptions: {
      input: { app: "index.html", [SERVICE_WORKER]: "src/offline/service-worker.ts" },
      output: {
        entryFileNames: ({ name }) =>
          name === SERVICE_WORKER ? "[name].js" : "assets/[name]-[hash].js",
      },
    },
  },
});
