// The pages of open races: times in the reader's own zone, and results that arrive while they look.

import { request } from "../config/site.js";

const closingTime = new Intl.DateTimeFormat(document.documentElement.lang, {
  weekday: "long",
  day: "numeric",
  month: "long",
  hour: "numeric",
  minute: "2-digit",
});
for (const time of document.querySelectorAll(".closing time")) {
  time.textContent = closingTime.format(new Date(`${time.getAttribute("datetime")}`));
}

const offset = document.querySelector("[name=utc_offset]");
if (offset instanceof HTMLInputElement) {
  // It is the offset on the closing date that matters, since summer time may begin before then.
  offset.form?.addEventListener("submit", () => {
    const evening = new Date(`${offset.form?.last_day.value}T23:59`);
    offset.value = `${-evening.getTimezoneOffset() || 0}`;
  });
}

const series = document.getElementById("series");
const countResults = () => document.querySelectorAll("#standings [data-open=replay]").length;
let resultsSeen = countResults();

/** Otherwise the inbox would list a result that the racer has watched come in. */
function markSeen() {
  if (document.hidden || countResults() === resultsSeen) return;
  resultsSeen = countResults();
  request(`${location.pathname}?seen`).catch(() => {});
}

if (series) {
  new MutationObserver(markSeen).observe(series, { childList: true, subtree: true });
  document.addEventListener("visibilitychange", markSeen);
}
