// The player's actions, sent one at a time, each with the version that it is meant for.

import { board, pulse, seat, table } from "./match-table.js";

const RETRY_MS = 1000;

/** Open a dialog, and resolve to whether the player said yes. */
export function ask(id) {
  const dialog = document.getElementById(id);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}

/** Asked only when an action's turn comes, since those before it may have changed the answer. */
function questionFor(action) {
  if (action === "end") return table.querySelector("[data-idle]") && "ask-end";
  const [verb, card, ...cells] = action.split(" ");
  const locks = verb === "play" && table.querySelector(`#hand [data-card="${card}"] button`)?.dataset.locks;
  return locks && locks.split(",").includes(cells.join(" ")) && "ask-lock";
}

/** `onDrop` is called when waiting actions are given up. */
export function actionQueue(socket, onDrop) {
  let waiting = [];
  let sent, retryTimer;
  let isAsking = false;

  const version = () => Number(board.dataset.version);

  async function next() {
    if (sent || isAsking || !waiting.length) return;
    if (board.dataset.turn !== "you") return drop();
    const message = { do: "act", action: waiting[0], version: version() };
    const question = questionFor(message.action);
    if (question) {
      isAsking = true;
      const isSure = await ask(question);
      isAsking = false;
      if (!isSure || message.version !== version()) return drop();
    }
    socket.send((sent = message));
  }

  function drop() {
    [waiting, sent] = [[], undefined];
    onDrop();
  }

  const retry = () => sent && socket.send(sent);

  return {
    isBusy: () => waiting.length > 0,
    endsWith: (action) => waiting.at(-1) === action,

    add(action) {
      waiting.push(action);
      next();
    },

    /** A snapshot has come. If another tab's action got there first, ours no longer make sense. */
    confirmed() {
      if (!sent || version() === sent.version) return;
      const { by, last } = pulse();
      const isOurs = sent.action === "play free" ? last?.startsWith("play") : last === sent.action;
      if (by !== seat || !isOurs) return drop();
      waiting.shift();
      sent = undefined;
      next();
    },

    refused(forVersion) {
      if (sent?.version === forVersion) drop();
    },

    /** Sending twice is safe: the version lets only one through. */
    retry,

    retrySoon() {
      clearTimeout(retryTimer);
      retryTimer = setTimeout(retry, RETRY_MS);
    },
  };
}
