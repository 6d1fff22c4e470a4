// A racer who is looking at a replay or at earlier results mustn't miss the start of the next race.

import { connect } from "./socket.js";

const { socket, page } = document.getElementById("next-race").dataset;

connect(socket, {
  onHtml() {},
  onSignal: ({ phase }) => (phase === "countdown" || phase === "running") && location.assign(page),
});
