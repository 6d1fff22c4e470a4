// A removed racer's page follows them back into the race, if the host lets them in.

import { connect, keepAwake } from "../realtime/socket.js";

const { socket, page } = /** @type {HTMLElement} */ (document.getElementById("removed-script"))
  .dataset;

// The server says nothing of the series to someone who is out of it.
connect(`${socket}`, {
  isBackground: true,
  onSignal: ({ type }) => (type === "state" || type === "reload") && location.replace(`${page}`),
});
keepAwake(true);
