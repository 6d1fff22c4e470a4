// Takes the sender of a challenge to its match, from a page where they are passing the time.

import { connect } from "./socket.js";

connect("/ws/challenge/", {
  onHtml(fragment) {
    const match = fragment.querySelector("[data-go]")?.getAttribute("href");
    if (match && match !== location.pathname) location.assign(match);
  },
});
