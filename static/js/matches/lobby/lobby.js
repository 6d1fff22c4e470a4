// The lobby and a challenge's pages: live sections, and the way to a match that has been made.

import { morph } from "../../html/morph.js";
import { PLAYER_CHANNEL, REQUEST_TIMEOUT_MS, clearStatus, newScreen, notify, reasonIn, say, setStatus } from "../../config/site.js";
import { connect, keepAwake } from "../../realtime/socket.js";
import { play } from "../../html/sounds.js";

const SHORT_BREAK_MS = 1200;
const YEAR_SECONDS = 365 * 24 * 3600;

const page = document.querySelector("main .page");
const terms = document.getElementById("terms");
let isLeaving = false;
let socket, offlineTimer;

/** The buttons wait for the next page, but work again if it doesn't come. */
function startLeaving() {
  isLeaving = true;
  setTimeout(() => {
    isLeaving = false;
    notify(say("unreachable"));
  }, REQUEST_TIMEOUT_MS);
}

const hasOffer = () => page.matches("[data-challenge]:not([data-by-days])") || page.querySelector("#own .waiting") !== null;

/** The next page can't make a sound until it has been clicked, so this one does before it goes. */
async function leaveFor(url) {
  startLeaving();
  await play("paired");
  location.assign(url);
}

function showLobby(fragment) {
  const count = (selector) => page.querySelectorAll(selector).length;
  const [offers, rematches] = [count("[data-listed]"), count("[data-rematch]")];
  const hadFocus = page.contains(document.activeElement);
  const ownRows = count("#own > *");
  for (const section of [...fragment.children]) morph(document.getElementById(section.id), section);
  // These rows are at the top, so all the buttons below them have moved.
  if (count("#own > *") !== ownRows) newScreen();
  keepAwake(hasOffer());
  htmx.process(page);
  if (hadFocus && !page.contains(document.activeElement)) {
    page.querySelector(".quick").focus({ preventScroll: true });
  }
  const match = page.querySelector("[data-go]");
  if (isLeaving) return;
  if (match) leaveFor(match.href);
  else if (count("[data-rematch]") > rematches) play("turn");
  else if (page.classList.contains("offline") && count("[data-listed]") < offers) {
    setStatus("offer", say("offer-ran-out"));
  }
}

/** A challenge that is no longer open was accepted, or its address says what became of it. */
function followChallenge(fragment) {
  if (isLeaving) return;
  const match = fragment.querySelector("[data-go]");
  if (match) return leaveFor(match.getAttribute("href"));
  if (fragment.querySelector(`[data-open-offers~="${page.dataset.challenge}"]`)) return;
  startLeaving();
  location.reload();
}

function showConnection(isUp) {
  clearTimeout(offlineTimer);
  if (isUp) page.classList.remove("offline");
  else offlineTimer = setTimeout(() => page.classList.add("offline"), SHORT_BREAK_MS);
}

keepAwake(hasOffer());

if (page.dataset.socket) {
  socket = connect(page.dataset.socket, {
    onHtml: page.dataset.challenge ? followChallenge : showLobby,
    onLink: showConnection,
    // In reply to the server's tick, since a hidden tab's own timers are slowed.
    onSignal: ({ type }) => type === "tick" && page.querySelector("[data-listed]") && socket.send({ type: "here" }),
  });
}

function answered(xhr, button) {
  if (xhr.getResponseHeader("HX-Redirect")) startLeaving();
  else if (xhr.status !== 204) {
    notify(reasonIn(xhr));
    // A box that saves itself must not show a choice that was never saved.
    const box = button.elements?.watchable;
    if (box) box.checked = !box.checked;
  } else if (!socket) location.reload();
  else {
    // The visitor is a guest now, which their socket can learn only from a new handshake.
    if ("visitor" in page.dataset) {
      socket.reopen();
      new BroadcastChannel(PLAYER_CHANNEL).postMessage("");
    }
    delete page.dataset.visitor;
    if (button.closest("#terms")) scrollTo({ top: 0 });
  }
}

document.addEventListener("htmx:beforeRequest", (event) => {
  // A second click while the next page loads must not start a second match.
  if (isLeaving) return event.preventDefault();
  clearStatus("offer");
  // htmx reports to the button, which is gone by then if someone else took the offer.
  const { xhr, elt } = event.detail;
  xhr.addEventListener("loadend", () => answered(xhr, elt));
});

const wantsUnrated = () => terms?.elements.rated?.checked === false || "unrated" in page.dataset;

document.addEventListener("htmx:confirm", (event) => {
  const { elt, issueRequest } = event.detail;
  const isDiscard = "discard" in elt.dataset;
  if (!isDiscard && !("rated" in elt.dataset && wantsUnrated())) return;
  event.preventDefault();
  const dialog = document.getElementById(isDiscard ? "ask-discard" : "ask-rated");
  dialog.returnValue = "";
  dialog.onclose = () => {
    if (dialog.returnValue !== "yes") return;
    if (elt.isConnected) issueRequest(true);
    else if (!isDiscard) notify(say("offer-gone"));
  };
  if (!dialog.open) dialog.showModal();
});

/** The server reads these cookies, so that each game's forms come back as they were left. */
function remember(name, choices) {
  const game = location.pathname.split("/")[1];
  document.cookie = `${name}=${choices}; path=/${game}/; max-age=${YEAR_SECONDS}; samesite=lax`;
}

terms?.addEventListener("change", () => {
  remember("tiledeck_lobby", `${new FormData(terms).get("minutes")}-${wantsUnrated() ? "unrated" : "rated"}`);
});

for (const form of page.querySelectorAll("[data-remember]")) {
  // On starting a match too, or a first match's default would be gone by the second.
  for (const type of ["change", "htmx:beforeRequest"]) {
    form.addEventListener(type, () => {
      const fields = new URLSearchParams(new FormData(form));
      fields.delete("csrfmiddlewaretoken");
      remember(form.dataset.remember, fields);
    });
  }
}
