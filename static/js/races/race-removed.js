// Takes a removed racer back to the race if the host lets them in again.

import { connect, keepAwake } from "../realtime/socket.js";

const { socket, page } = /** @type {HTMLElement} */ (document.getElementById("removed-script"))
  .dataset;

// A removed racer is sent nothing about the series, so any news means that they are back in.
connect(`${socket}`, {
  isBackground: true,
  onSignal: ({ type }) => (type === "state" || type === "reload") && location.replace(`${page}`),
});
keepAwake(true);
