// Sends the form that leaves or deletes a club once. The browser shows the reply to the last post,
// and a second one would be refused, because its sender is no longer a member.

import { REQUEST_TIMEOUT_MS } from "../config/site.js";

let sentAt = Number.NEGATIVE_INFINITY;

document.getElementById("leaving")?.addEventListener("submit", (event) => {
  if (event.timeStamp - sentAt < REQUEST_TIMEOUT_MS) event.preventDefault();
  else sentAt = event.timeStamp;
});
