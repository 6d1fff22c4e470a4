// The table of EX-2048: what clicks and keys do to cards and the shop. It knows no rules.

import { aimAt, isAiming, moveAim, pickCell, showAim, stopAiming } from "./ex-aim.js";
import { returnSentCards, showAction, showHand } from "./ex-cards.js";
import { showLastTurn } from "./ex-last-turn.js";
import { scrollToBoard, showEnergy } from "./ex-scroll.js";
import { browse, enterShop, isBrowsing, leaveShop } from "./ex-shop.js";
import { scriptData, seat, table } from "../match-snapshot.js";
import { actOnce, allows, queue, startTable } from "../match.js";
import { shortcutOf } from "../../config/site.js";

const PLAY_FREE = "play free";

const prompts = document.getElementById("prompts");

function playCard(card, byKey) {
  if (card.classList.contains("sent") || !allows(card)) return;
  const play = (action) => {
    card.classList.add("sent");
    queue.add(action);
  };
  if (card.dataset.target !== "none") {
    aimAt(card, play, byKey);
    return scrollToBoard();
  }
  stopAiming();
  play(card.dataset.action);
}

function click(control, event, isRepeat) {
  if (control?.matches(".target")) {
    pickCell(Number(control.dataset.cell));
    return true;
  }
  if (control?.closest("#hand")) {
    // A second tap puts a card back, but a double click means to play it once.
    if (!(isRepeat && event.pointerType === "mouse")) playCard(control, !event.detail);
    return true;
  }
  stopAiming();
  if (control?.id === "play-free" && !isRepeat) actOnce(control, PLAY_FREE);
  if (control?.matches("#shop button:not([aria-disabled])")) leaveShop();
  return false;
}

const SHORTCUTS = {
  f: () => actOnce(document.getElementById("play-free"), PLAY_FREE),
  e: () => actOnce(table.querySelector('[data-action="end"]'), "end"),
  b: enterShop,
  Escape: leaveShop,
};

function pressKey(event) {
  const key = shortcutOf(event);
  if (key.startsWith("Arrow")) {
    if (isAiming()) moveAim(key);
    else if (isBrowsing()) browse(key);
    else return false;
    return true;
  }
  if (event.repeat) return key === "Enter"; // Held down, it would buy again and again.
  // By place as well, since some layouts give digits only with Shift.
  const digit = Number(/^[1-9]$/.test(key) ? key : /^(?:Digit|Numpad)([1-9])$/.exec(event.code)?.[1]);
  const card = digit && table.querySelector(`#hand > :nth-child(${digit}) button`);
  if (digit && isAiming()) pickCell(digit - 1);
  else if (card) {
    leaveShop();
    playCard(card, true);
  } else if (SHORTCUTS[key]) {
    stopAiming();
    SHORTCUTS[key]();
  } else return false;
  return true;
}

function beforeSlide() {
  if (isAiming()) return false;
  leaveShop();
  scrollToBoard();
  return true;
}

function questionFor(action) {
  if (action === "end") return table.querySelector("[data-idle]") && "ask-end";
  const [verb, card, ...cells] = action.split(" ");
  const locks = verb === "play" && table.querySelector(`#hand [data-card="${card}"] button`)?.dataset.locks;
  return locks && locks.split(",").includes(cells.join(" ")) && "ask-lock";
}

function showChange({ actions, hasTurnEnded, hasMatchEnded }) {
  if (actions && !hasMatchEnded) showAction(scriptData());
  if (hasTurnEnded) leaveShop();
  // Either player's turn starts at the board, where the last one is told.
  if (actions && seat !== null && scriptData().last === "end") scrollToBoard();
}

function refresh(isBusy) {
  if (!isBusy) returnSentCards();
  showAim(isBusy);
  showEnergy();
  showLastTurn();
  const { step } = scriptData();
  table.dataset.step = step;
  for (const prompt of prompts?.querySelectorAll("p") ?? []) prompt.classList.toggle("current", prompt.dataset.step === step);
}

prompts?.querySelector("button").addEventListener("click", () => prompts.remove());

startTable({
  parts: seat === null ? {} : { hand: showHand },
  showChange,
  refresh,
  click,
  pressKey,
  beforeSlide,
  questionFor,
  standsFor: (sent, played) => sent === PLAY_FREE && played?.startsWith("play"),
});
