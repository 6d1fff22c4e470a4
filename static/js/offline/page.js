// What every page does for offline play: it keeps the cache and the player's progress up to date,
// uploads waiting games, and fills in a cached page for the player.

import { onWake } from "../config/site.js";
import { changePlayer } from "./games.js";
import { drawHome } from "./page/home.js";
import { watchLogOut } from "./page/log-out.js";
import { drawMap } from "./page/map.js";
import { isOffline, setOffline, showReadiness } from "./page/messages.js";
import { addWords, isCached, store } from "./page/page.js";
import { sync, syncAfresh } from "./page/sync.js";

export * from "./page/cache.js";
export * from "./page/messages.js";
export * from "./page/page.js";
export * from "./page/sync.js";

// An error page may not know who is logged in, so it names nobody.
const pagePlayer = document.body.dataset.player;
if (pagePlayer !== undefined) changePlayer(store, pagePlayer);
addWords();

if (isCached) {
  setOffline(true);
  drawHome();
  drawMap();
  if (!store.hasRoom()) showReadiness(false);
  document
    .querySelector("#needs-connection button")
    ?.addEventListener("click", () => location.reload());
}

// A first visit to a game has no room for the manifest, which a browser needs to install the site.
if (!document.querySelector("link[rel=manifest]")) {
  const link = { rel: "manifest", href: "/manifest.webmanifest" };
  document.head.append(Object.assign(document.createElement("link"), link));
}

// After a log-out in another tab, a page that the browser has filled in would still show the player.
addEventListener("storage", (event) => {
  if (store.hasPlayerLeft(event) && (isCached || isOffline())) location.reload();
});

watchLogOut();
sync();
onWake(sync);
document.addEventListener("outbox:sent", syncAfresh);
document.addEventListener("outbox:set-aside", sync);
