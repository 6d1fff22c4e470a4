// What every page shares: notices, dialogs, the theme, sharing and countdowns.

const notice = document.getElementById("notice");
let noticeTimer;

/** Show a line at the foot of the screen. A lasting one stays until the next; "" clears it. */
export function notify(text, { lasting = false } = {}) {
  clearTimeout(noticeTimer);
  if (notice.textContent !== text) notice.textContent = text;
  if (text && !lasting) noticeTimer = setTimeout(notify, 5000, "");
}

/** The sentence in a refusal. Anything but plain text is a proxy's page, not for players. */
export function reasonIn(xhr) {
  const isSentence = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  return (isSentence && xhr.responseText) || "The server can’t be reached.";
}

document.addEventListener("htmx:configRequest", ({ detail }) => {
  detail.headers["X-CSRFToken"] = document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1] ?? "";
});

for (const failure of ["htmx:responseError", "htmx:sendError"]) {
  document.addEventListener(failure, ({ target, detail }) => {
    if (!target.closest?.("[data-own-errors]")) notify(reasonIn(detail.xhr));
  });
}

async function share(text) {
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    try {
      return await navigator.share({ text });
    } catch (error) {
      if (error.name === "AbortError") return;
    }
  }
  notify((await copy(text)) ? "Copied. Paste it anywhere." : "Select the text to copy it.");
}

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A site on plain HTTP has no clipboard API.
    const field = Object.assign(document.createElement("textarea"), { value: text });
    field.className = "unseen";
    document.body.append(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    return copied;
  }
}

document.addEventListener("click", (event) => {
  const sharer = event.target.closest("[data-share]");
  if (sharer) share(sharer.dataset.share);

  // For browsers that don't yet open a dialog from `commandfor` by themselves.
  const opener = event.target.closest("button[commandfor]");
  if (opener && !("commandForElement" in opener)) {
    const dialog = document.getElementById(opener.getAttribute("commandfor"));
    if (opener.getAttribute("command") === "close") dialog.close();
    else dialog.showModal();
  }
});

document.querySelector("[data-themes]").addEventListener("submit", (event) => {
  event.preventDefault();
  const theme = event.submitter.value;
  document.documentElement.dataset.theme = theme;
  for (const button of event.target.elements) button.ariaPressed = button.value === theme;
  fetch(event.target.action, {
    method: "POST",
    body: new URLSearchParams({ theme }),
    redirect: "manual",
    keepalive: true,
  });
});

for (const link of document.querySelectorAll(".top .tabs a")) {
  if (location.pathname.startsWith(link.pathname)) link.ariaCurrent = "page";
}

// `data-countdown` holds seconds by the server's clock, since the device's may be set wrong.
const deadlines = new WeakMap();

function countDown() {
  for (const clock of document.querySelectorAll("[data-countdown]")) {
    if (!deadlines.has(clock)) deadlines.set(clock, Date.now() + clock.dataset.countdown * 1000);
    const left = deadlines.get(clock) - Date.now();
    clock.textContent = left > 0 ? new Date(left).toISOString().slice(11, 19) : "now";
  }
}

countDown();
setInterval(countDown, 1000);
