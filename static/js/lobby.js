// The lobby and a challenge's pages: live sections, and the way to a match that has been made.

import { notify, reasonIn } from "./site.js";
import { connect } from "./socket.js";

const page = document.querySelector("[data-socket]");
let isLeaving = false;
let socket;

/** Make `old` equal to `fresh`, keeping what is unchanged, so that focus and clicks survive. */
function mend(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (!old.cloneNode().isEqualNode(fresh.cloneNode())) return old.replaceWith(fresh);
  const wanted = [...fresh.childNodes];
  for (const child of [...old.children]) {
    if (child.id && !wanted.some(({ id }) => id === child.id)) child.remove();
  }
  wanted.forEach((child, index) => {
    const there = old.childNodes[index];
    if (there && (there.id || "") === (child.id || "")) mend(there, child);
    else old.insertBefore(child, there ?? null);
  });
  while (old.childNodes.length > wanted.length) old.lastChild.remove();
}

/** The markup's blanks would count as rows. */
function withoutGaps(section) {
  for (const list of [section, ...section.querySelectorAll("ul")]) {
    for (const node of [...list.childNodes]) if (node.nodeType === Node.TEXT_NODE) node.remove();
  }
  return section;
}

function showLobby(fragment) {
  const hadFocus = page.contains(document.activeElement);
  for (const section of [...fragment.children]) {
    mend(withoutGaps(document.getElementById(section.id)), withoutGaps(section));
  }
  htmx.process(page);
  if (hadFocus && !page.contains(document.activeElement)) {
    page.querySelector(".quick").focus({ preventScroll: true });
  }
  const match = page.querySelector("[data-go]");
  if (match && !isLeaving) {
    isLeaving = true;
    location.assign(match.href);
  }
}

/** Once the challenge is no longer open, its address leads to the match or says why not. */
function followChallenge(fragment) {
  if (!isLeaving && !fragment.getElementById(`own-${page.dataset.challenge}`)) {
    isLeaving = true;
    location.reload();
  }
}

if (page) {
  socket = connect(page.dataset.socket, {
    onHtml: page.dataset.challenge ? followChallenge : showLobby,
    // In reply to the server's tick, since a hidden tab's own timers are slowed.
    onSignal: ({ type }) => type === "tick" && page.querySelector("[data-listed]") && socket.send({ type: "here" }),
  });
}

function answered(xhr, button) {
  if (xhr.getResponseHeader("HX-Redirect")) isLeaving = true;
  else if (xhr.status !== 204) notify(reasonIn(xhr));
  else {
    // The visitor is a guest now, which their socket can learn only from a new handshake.
    if ("visitor" in page.dataset) socket.reopen();
    delete page.dataset.visitor;
    if (button.closest("#terms")) scrollTo({ top: 0 });
  }
}

document.addEventListener("htmx:beforeRequest", (event) => {
  // A second click while the next page loads must not start a second match.
  if (isLeaving) return event.preventDefault();
  // htmx reports to the button, which is gone by then if someone else took the offer.
  const { xhr, elt } = event.detail;
  xhr.addEventListener("loadend", () => answered(xhr, elt));
});
addEventListener("pageshow", () => (isLeaving = false));
