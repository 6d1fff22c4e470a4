// The service worker. It holds one release's files and pages, and gives a page when the server doesn't.
// Pages always come from the server if they can, so a host's fix reaches every browser that is online.

/** @typedef {"quick" | "slow" | "none"} Link */

const worker = /** @type {ServiceWorkerGlobalScope & {workbox: any, site: any}} */ (
  /** @type {unknown} */ (self)
);
/** @type {{release: string, files: string[], headers: Record<string, string>}} From config/pages/offline.py. */
const site = worker.site;

const CACHE_PREFIX = "tiledeck-pages-";
const PAGES_CACHE = CACHE_PREFIX + site.release;
const PACKS = ["lasting", "today"];
const packUrl = (/** @type {string} */ name) => `/offline/pages/${name}/`;

/** A link that hangs for this long counts as offline. */
const PATIENCE_MS = 3000;
/** Once it has, the next cached page comes sooner. */
const PATIENCE_WHEN_OFFLINE_MS = 700;
/** A link that has answered late gets this long for a page that only the server can give. */
const PATIENCE_WHEN_SLOW_MS = 30_000;

/** @type {Link} How the latest request for a page went. */
let link = "quick";
/** @type {Promise<Record<string, string>> | undefined} */
let cachedPages;

// Installing. If any part fails, the browser keeps the release that it has, and tries again later.

// A file's name has its hash in it, so one that hasn't changed isn't fetched again.
worker.workbox.precaching.precacheAndRoute(site.files.map((url) => ({ url, revision: null })));
// The request for a page starts while the worker is still waking.
worker.workbox.navigationPreload.enable();
// A page that is open has all its files already, so the change of release harms no game.
worker.workbox.core.clientsClaim();

worker.addEventListener("install", (event) => {
  // Where the browser can read the files from the cache by itself, that is quicker than asking here.
  const { cacheNames } = worker.workbox.core;
  const rule = {
    condition: { urlPattern: "/static/*" },
    source: { cacheName: cacheNames.precache },
  };
  /** @type {any} */ (event).addRoutes?.(rule).catch(() => {});
  event.waitUntil(Promise.all(PACKS.map(storePack)).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(removeOtherReleases()));

async function removeOtherReleases() {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== PAGES_CACHE) await caches.delete(name);
  }
}

/** @param {string} name */
async function storePack(name) {
  const reply = await fetch(packUrl(name));
  const isOwn = reply.ok && reply.headers.get("Tiledeck-Release") === site.release;
  if (!isOwn) throw new Error(`The ${name} pages aren't those of this release.`);
  const headers = { "Tiledeck-Edition": reply.headers.get("Tiledeck-Edition") ?? "" };
  // Reading it as JSON finds a reply that was cut short.
  const whole = new Response(JSON.stringify(await reply.json()), { headers });
  await (await caches.open(PAGES_CACHE)).put(packUrl(name), whole);
  cachedPages = undefined;
}

// A page says which editions of the packs it should have: they change with the language and the day.

worker.addEventListener("message", (event) => {
  const answer = (/** @type {object} */ outcome) =>
    event.ports[0].postMessage({ release: site.release, ...outcome });
  event.waitUntil(
    updatePacks(event.data.editions).then(
      () => answer({ isReady: true }),
      (error) => answer({ isFull: error.name === "QuotaExceededError" }),
    ),
  );
});

/** @param {Record<string, string>} editions */
async function updatePacks(editions) {
  for (const name of PACKS) {
    const stored = await caches.match(packUrl(name), { cacheName: PAGES_CACHE });
    if (stored?.headers.get("Tiledeck-Edition") !== editions[name]) await storePack(name);
  }
}

// Pages

worker.workbox.routing.registerRoute(new worker.workbox.routing.NavigationRoute(pageFor));

/** @param {{event: FetchEvent, url: URL}} navigation */
async function pageFor({ event, url }) {
  const asked = askServer(event);
  event.waitUntil(asked);
  const reply = await Promise.race([asked, waitInVain(url, asked)]);
  if (reply && !isProxysError(reply)) return reply;
  const pages = await readPages();
  const html = pages[url.pathname] ?? pages[`${url.pathname}/`] ?? pages[""];
  return html ? new Response(html, { headers: site.headers }) : ((await asked) ?? Response.error());
}

/** @param {Response} reply */
const isProxysError = (reply) => reply.status >= 502 && !reply.headers.has("Tiledeck-Release");

/**
 * Nothing, if the connection fails.
 *
 * @param {FetchEvent} event
 * @returns {Promise<Response | undefined>}
 */
async function askServer(event) {
  const began = Date.now();
  try {
    const reply = (await event.preloadResponse) ?? (await fetch(event.request));
    link = Date.now() - began < PATIENCE_MS ? "quick" : "slow";
    return reply;
  } catch {
    return undefined;
  }
}

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Resolves with nothing when it is time to give up on the server, or else with its reply.
 *
 * @param {URL} url
 * @param {Promise<Response | undefined>} asked
 */
async function waitInVain(url, asked) {
  let isAnswered = false;
  asked.then(() => {
    isAnswered = true;
  });
  await pause(PATIENCE_WHEN_OFFLINE_MS);
  if (isAnswered) return asked;
  const isCached = url.pathname in (await readPages());
  if (isCached && link === "none") return;
  const patience = !isCached && link === "slow" ? PATIENCE_WHEN_SLOW_MS : PATIENCE_MS;
  const timeIsUp = pause(patience - PATIENCE_WHEN_OFFLINE_MS).then(() => false);
  // The server may be taking its time over this one page, such as a large export.
  const isServerUp = await (isCached ? timeIsUp : Promise.race([timeIsUp, isServerAnswering()]));
  if (isServerUp || isAnswered) return asked;
  link = "none";
}

async function isServerAnswering() {
  const reply = await fetch("/robots.txt", { method: "HEAD", cache: "no-store" }).catch(() => {});
  return !!reply?.headers.has("Tiledeck-Release");
}

/** The HTML for each address. "" has the page that says that a connection is needed. */
function readPages() {
  cachedPages ??= Promise.all(PACKS.map(readPack)).then(
    (packs) => Object.fromEntries(packs.flat()),
    () => ({}),
  );
  return cachedPages;
}

/** @param {string} name */
async function readPack(name) {
  const stored = await caches.match(packUrl(name), { cacheName: PAGES_CACHE });
  /** @type {{lines: string[], pages: Record<string, number[]>}} */
  const { lines, pages } = (await stored?.json()) ?? { lines: [], pages: {} };
  const htmlOf = (/** @type {number[]} */ numbers) => numbers.map((n) => lines[n]).join("\n");
  return Object.entries(pages).map(([path, numbers]) => [path, htmlOf(numbers)]);
}
