// A refusal, such as a limit with its waiting time, stays on the page instead of passing as a notice.

import { reasonIn } from "../config/site.js";

for (const failure of ["htmx:responseError", "htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(failure, ({ detail }) => {
    const refusal = document.getElementById("refusal");
    if (!refusal) return;
    refusal.className = "banner error";
    refusal.textContent = reasonIn(detail.xhr);
  });
}
