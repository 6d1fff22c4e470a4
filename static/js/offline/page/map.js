// Fills in the cached map, where each round comes both open and locked.

import { say } from "../../config/site.js";
import { roundsEarned } from "../games.js";
import { fromTemplate, store } from "./page.js";

export function drawMap() {
  const map = document.getElementById("round-map");
  if (!map) return;
  const { progress } = store;
  const links = /** @type {HTMLAnchorElement[]} */ ([...map.querySelectorAll(".stop > a")]);
  const rounds = links.map((link) => link.pathname);
  const { stars, open } = roundsEarned({ ...progress, rounds }, store.accepted());

  links.forEach((link, index) => {
    const isOpen = index < open;
    link.parentElement?.classList.remove("open", "locked");
    link.parentElement?.classList.add(isOpen ? "open" : "locked");
    if (isOpen)
      link.querySelector("[data-lock]")?.replaceWith(fromTemplate(`stars-${stars[index]}`));
    else link.removeAttribute("href");
  });
  map.querySelector(".star-count b")?.replaceChildren(`${stars.reduce((sum, n) => sum + n, 0)}`);

  const current = links[Math.min(open, links.length) - 1];
  const button = map.querySelector(".map-heading .button");
  if (!current || !button) return;
  button.setAttribute("href", current.pathname);
  button.textContent = say("play-round", { number: current.querySelector(".tile")?.textContent });
  current.id = "current";
  current.setAttribute("aria-current", "step");
  // As on the server's map, a round far enough down to be out of sight is scrolled to.
  if (open > 3) current.focus();
}
