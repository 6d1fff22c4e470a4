// The player's actions, sent one at a time, each with the version that it is meant for.

import { ask } from "./match-dialogs.js";
import { board, scriptData, seat } from "./match-snapshot.js";

const RETRY_MS = 1000;

/** `onDrop` is called when waiting actions are given up. match.js describes `game`. */
export function actionQueue(socket, game, onDrop) {
  let waiting = [];
  let sent, retryTimer;
  let isAsking = false;

  const version = () => Number(board.dataset.version);

  async function next() {
    if (sent || isAsking || !waiting.length) return;
    if (board.dataset.turn !== "you") return drop();
    const message = { do: "act", action: waiting[0], version: version() };
    // Asked this late because the actions before it may have changed the answer.
    const question = game.questionFor?.(message.action);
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
      const { by, last } = scriptData();
      const isOurs = last === sent.action || game.standsFor?.(sent.action, last);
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
