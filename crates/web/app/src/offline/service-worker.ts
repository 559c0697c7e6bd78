// Serves one whole build from the cache. A new build waits until the player asks for it, or until
// every tab has closed, so a page never mixes two.

declare const self: ServiceWorkerGlobalScope;
/** From `vite.config.ts`. */
declare const BUILD: { version: string; files: { name: string; integrity: string }[] };

// Another copy of the site may live on the same host.
const PREFIX = `ninebit ${self.registration.scope} `;
const CACHE = PREFIX + BUILD.version;

self.addEventListener("install", (event) => {
  // During an upload a host may answer with an old file, or with its index page. The hash refuses both.
  const requests = BUILD.files.map(
    ({ name, integrity }) => new Request(name, { cache: "no-cache", integrity }),
  );
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

self.addEventListener("message", () => self.skipWaiting());

self.addEventListener("activate", (event) => event.waitUntil(takeOver()));

self.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));

async function takeOver(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all([self.clients.claim(), ...old.map((name) => caches.delete(name))]);
}

async function respond(request: Request): Promise<Response> {
  const address = request.url.replace(/\/index\.html\b/, "/");
  const options = { cacheName: CACHE, ignoreSearch: true, ignoreVary: true };
  return (await caches.match(address, options)) ?? fetch(request);
}

export type {};
