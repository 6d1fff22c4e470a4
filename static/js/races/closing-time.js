// The closing of an open race or a club's event is shown, and chosen, in the reader's time zone.

const closingTime = new Intl.DateTimeFormat(document.documentElement.lang, {
  weekday: "short",
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
});

/** @param {ParentNode} parent */
export function showClosingTimes(parent) {
  for (const time of parent.querySelectorAll(".closing time")) {
    time.textContent = closingTime.format(new Date(`${time.getAttribute("datetime")}`));
    // A browser that lacks the page's language words it in its own.
    time.setAttribute("lang", closingTime.resolvedOptions().locale);
  }
}
showClosingTimes(document);

const offset = document.querySelector("[name=utc_offset]");
if (offset instanceof HTMLInputElement) {
  // It is the offset on the closing date that matters, since summer time may begin before then.
  offset.form?.addEventListener("submit", () => {
    const evening = new Date(`${offset.form?.last_day.value}T23:59`);
    offset.value = `${-evening.getTimezoneOffset() || 0}`;
  });
}
