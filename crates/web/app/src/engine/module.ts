import searchAddress from "ninebit/ninebit.wasm?url";
import init from "../../game-module/ninebit.js";
import gameAddress from "../../game-module/ninebit_bg.wasm?url";

/** The small module, once this thread can call it. Workers get the same one. */
export const gameModule: Promise<WebAssembly.Module> = compile(gameAddress).then(async (module) => {
  await init({ module_or_path: module });
  return module;
});

let searches: Promise<WebAssembly.Module> | undefined;

/** The large module, which only workers call. If it did not arrive, the next call fetches it again. */
export function searchModule(): Promise<WebAssembly.Module> {
  searches ??= compile(searchAddress).catch(() => {
    searches = undefined;
    throw new Error("a part of ninebit has not arrived yet, so check your connection");
  });
  return searches;
}

async function compile(address: string): Promise<WebAssembly.Module> {
  const response = await fetch(address);
  // Streaming would fail on a host that does not know the file's type.
  return WebAssembly.compile(await response.arrayBuffer());
}
