// Takes the sender of a challenge to its match, from a page where they are passing the time.

import { connect } from "./socket.js";
import { play } from "./sounds.js";

let isLeaving = false;

connect("/ws/challenge/", {
  async onHtml(fragment) {
    const match = fragment.querySelector("[data-go]")?.getAttribute("href");
    if (isLeaving || !match || match === location.pathname) return;
    isLeaving = true;
    await play("paired");
    location.assign(match);
  },
});
