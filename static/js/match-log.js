// The whole log of a practice match with open scores, which is fetched each time it is opened.

import { notify, say } from "./site.js";

const dialog = document.getElementById("whole-log");
const turns = document.getElementById("log-turns");

document.getElementById("open-log").addEventListener("click", async ({ currentTarget }) => {
  const reply = await fetch(currentTarget.dataset.url).catch(() => {});
  if (!reply?.ok) return notify(say("no-log"));
  turns.innerHTML = await reply.text();
  if (!dialog.open) dialog.showModal();
  turns.scrollTop = turns.scrollHeight;
});
