// Fetches the player's progress and uploads their waiting games, whenever the server can be reached.

import { notify, pageRelease, request, say } from "../../config/site.js";
import { inBrowser } from "../../solo/outbox.js";
import { redrawProgressParts } from "../../solo/progress-parts.js";
import { gameOfLine, isWaiting, receiveProgress, uploadWaiting } from "../games.js";
import { updateCache } from "./cache.js";
import { isOffline, setOffline, showBanner, showRefusals } from "./messages.js";
import { addWords, hasWords, isCached, releaseAndLanguage, store } from "./page.js";

const FRESH_MS = 60_000;
const RETRY_MS = 3000;
/** When no game is waiting, and only the cache has yet to be filled. */
const CACHE_RETRY_MS = 20_000;
/** The server replays a whole game before it answers. */
const UPLOAD_TIMEOUT_MS = 60_000;

/** @type {Promise<void> | undefined} */
let running;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let retryTimer;
let hasFailed = false;
let cachedEditions = "";

/** It never fails. If the server can't be reached, it tries again by itself. */
export function sync() {
  clearTimeout(retryTimer);
  running ??= syncOnce()
    .catch(retryLater)
    .finally(() => {
      running = undefined;
      if (inBrowser.store.allSetAside().length) sync();
    });
  return running;
}

/** For when the server's progress is known to have changed. */
export function syncAfresh() {
  store.progress = { ...store.progress, fetchedAt: 0 };
  return sync();
}

export function syncSoon(ms = RETRY_MS) {
  clearTimeout(retryTimer);
  // A hidden page tries again when it is shown.
  retryTimer = setTimeout(() => document.hidden || sync(), ms);
}

/** @param {Error} error */
function retryLater({ cause }) {
  const askedSeconds = cause instanceof Response && Number(cause.headers.get("Retry-After"));
  hasFailed = true;
  if (isOffline() || store.accepted().some(isWaiting)) syncSoon(1000 * +askedSeconds || RETRY_MS);
  else if (!cachedEditions) syncSoon(CACHE_RETRY_MS);
}

function takeLinesSetAside() {
  for (const line of inBrowser.store.allSetAside()) {
    const game = gameOfLine(line, Date.now());
    const player = game.player || store.progress.player;
    if (isWaiting(game)) store.save({ ...game, player, order: store.nextOrder(Date.now()) });
    inBrowser.store.remove(line.key);
  }
}

async function syncOnce() {
  takeLinesSetAside();
  const { fetchedAt, fetchedFor, daily } = store.progress;
  const [now, player] = [Date.now(), store.progress.player];
  const isFresh = Math.abs(now - fetchedAt) < FRESH_MS && now < (daily?.endsAt ?? 0);
  // This also finds out who is logged in, and gets the CSRF cookie, before anything is uploaded.
  const hasGames = store.accepted().some(isWaiting);
  if (!isFresh || fetchedFor !== releaseAndLanguage || isOffline() || hasGames)
    await fetchProgress();
  const hasPlayerLeft = player && player !== store.progress.player;
  if (hasPlayerLeft && (isCached || isOffline())) return location.reload();

  const saved = await uploadWaiting(store, postGame);
  setOffline(false);
  if (!hasWords()) return;
  for (const note of new Set(saved.flatMap(({ note }) => note || []))) showBanner(note);
  showRefusals(sync);
  if (saved.length) notify(say("uploaded"));
  document.dispatchEvent(new Event("offline:synced"));
  if (saved.length) await fetchProgress();
  if (saved.length || isCached) await redrawProgress(saved.length > 0);

  const editions = JSON.stringify(store.progress.editions);
  if (editions !== cachedEditions) updateCache();
  cachedEditions = editions;
}

/** @type {typeof request} */
const askAnyRelease = (url, options) =>
  request(url, options).catch((error) =>
    error.cause instanceof Response ? error.cause : Promise.reject(error),
  );

async function fetchProgress() {
  const known = store.games();
  const former = store.progress.former?.player ?? "";
  const reply = await askAnyRelease(`/offline/progress/?former=${former}`);
  if (!reply.ok) throw new Error(reply.statusText, { cause: reply });
  // Another release's progress may not suit these scripts, but it still takes their uploads.
  if (reply.headers.get("Tiledeck-Release") !== pageRelease) return;
  const progress = { ...(await reply.json()), fetchedAt: Date.now() };
  // The server gives the time that is left, since the device's clock may be set wrong.
  progress.daily.endsAt = progress.fetchedAt + 1000 * progress.daily.secondsLeft;
  receiveProgress(store, { ...progress, fetchedFor: releaseAndLanguage }, known);
  addWords();
}

/** @param {Record<string, string>} fields */
async function postGame(fields) {
  const body = new URLSearchParams(fields);
  const signal = AbortSignal.timeout(UPLOAD_TIMEOUT_MS);
  const headers = { "HX-Request": "true" }; // The site then gives a limit's reason as plain text.
  const reply = await askAnyRelease("/play/upload/", { method: "POST", body, signal, headers });
  if (reply.status === 429 && reply.headers.has("Tiledeck-Release") && hasWords()) {
    notify(say("refused", { reason: await reply.text() }));
  }
  // Only the game's own answer is believed. Any status can come from a proxy or a captive portal.
  const answer = await reply.json().catch(() => ({}));
  if (!answer.run && !answer.refusal) throw new Error(reply.statusText, { cause: reply });
  return answer;
}

/**
 * The page was drawn before these games arrived, or by the cache. So its stars may be out of date.
 *
 * @param {boolean} hasSaved
 */
async function redrawProgress(hasSaved) {
  // An error page may have refused a round that an uploaded game has now opened.
  const wasRefused = hasSaved && document.body.dataset.player === undefined && !isCached;
  if (wasRefused || (hasFailed && document.getElementById("needs-connection"))) location.reload();
  await redrawProgressParts(request);
}
