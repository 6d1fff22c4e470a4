// Shows the prover's progress, and then what it says of the limit and marks in the form.

import { clearStatus, setStatus } from "../../config/site.js";
import { askServer, field, form } from "./fields.js";

export const MARKS = ["limit", "two_stars", "three_stars"];

const POLL_MS = 500;
const RETRY_MS = 3000;

/** A weekday's form has none. */
const findings = document.getElementById("findings");
let pollTimer = 0;
/** A reply is dropped unless it answers the latest question. */
let questions = 0;
let shownHtml = "";

const shownProposal = () =>
  /** @type {HTMLElement | null | undefined} */ (findings?.querySelector(".proposal"));

export function dropFindings() {
  questions += 1;
  clearTimeout(pollTimer);
  shownHtml = "";
  findings?.replaceChildren();
}

/**
 * @param {string} url
 * @param {BodyInit} [body]
 */
async function loadFindings(url, body) {
  clearTimeout(pollTimer);
  const question = ++questions;
  const { text, refusal, isFinal } = await askServer(url, body);
  clearStatus("findings");
  if (question !== questions || !findings) return;
  if (text === undefined) {
    setStatus("findings", refusal);
    if (!isFinal) pollTimer = setTimeout(loadFindings, RETRY_MS, url, body);
    return;
  }
  // A screen reader would read the same progress again.
  if (text !== shownHtml) findings.innerHTML = text;
  shownHtml = text;
  pollIfPending();
  if (MARKS.every((name) => !field(name).value)) fillInProposed();
}

function refreshFindings() {
  const url = shownProposal()?.dataset.url;
  const marks = new URLSearchParams(MARKS.map((name) => [name, field(name).value]));
  if (url) loadFindings(`${url}?${marks}`);
}

function pollIfPending() {
  if (shownProposal()?.hasAttribute("data-pending")) {
    pollTimer = setTimeout(refreshFindings, POLL_MS);
  }
}

function fillInProposed() {
  const proposed = shownProposal()?.dataset.proposed?.split(",") ?? [];
  proposed.forEach((value, index) => {
    field(MARKS[index]).value = value;
  });
}

export function followFindings() {
  for (const name of MARKS) {
    field(name).addEventListener("input", () => {
      clearTimeout(pollTimer);
      pollTimer = setTimeout(refreshFindings, POLL_MS);
    });
  }
  findings?.addEventListener("click", ({ target }) => {
    if (!(/** @type {Element} */ (target).closest("[data-use-proposed]"))) return;
    fillInProposed();
    field("limit").focus();
    refreshFindings();
  });
  const propose = document.getElementById("propose");
  propose?.addEventListener("click", () => {
    loadFindings(`${propose.dataset.url}`, new FormData(form));
  });
  pollIfPending();
}
