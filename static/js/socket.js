// A socket that comes back by itself. htmx's own waits up to a minute, too long under a clock.

import { clearStatus, say, setStatus } from "./site.js";

const RETRY_MS = [250, 500, 1000];
const SILENCE_MS = 12_000; // The server ticks every five seconds.
const OPENING_MS = 4000;
const QUIET_MS = 1200; // A shorter break isn't worth a notice.

/**
 * Keep a socket open to `path`. `onHtml(fragment)` gets each partial, `onSignal(object)` each
 * JSON message, and `onLink(isUp)` each change of state. `onOffline()` is called once a break is
 * worth showing. `send` is false if it couldn't send.
 */
export function connect(path, { onHtml, onSignal, onLink, onOffline, closesWhileHidden = false }) {
  const address = new URL(path, location.href.replace(/^http/, "ws"));
  // The page keeps its language even if another tab chooses a new one.
  address.searchParams.set("language", document.documentElement.lang);
  let socket, timer, noticeTimer, closing;
  let failures = 0;
  let isUp = false;

  /** Start afresh, with a new socket unless the page is to go without one for now. */
  function open() {
    drop();
    if (closesWhileHidden && document.hidden) return onOffline?.();
    closing = null;
    socket = new WebSocket(address);
    socket.onmessage = receive;
    socket.onclose = lost;
    timer = setTimeout(lost, OPENING_MS * Math.min(1 + failures, 3));
  }

  function drop() {
    clearTimeout(timer);
    if (socket) socket.onmessage = socket.onclose = null;
    socket?.close();
    socket = null;
    if (isUp) setUp(false);
  }

  function receive({ data }) {
    clearTimeout(timer);
    timer = setTimeout(lost, SILENCE_MS);
    const signal = data.startsWith("{") && JSON.parse(data);
    if (signal?.type === "closing") return void (closing = signal);
    if (signal) onSignal?.(signal);
    else onHtml(Object.assign(document.createElement("template"), { innerHTML: data }).content);
    if (isUp || !socket) return;
    failures = 0;
    clearTimeout(noticeTimer);
    noticeTimer = null;
    clearStatus("connection");
    setUp(true);
  }

  function setUp(value) {
    isUp = value;
    onLink?.(isUp);
  }

  function warn(text) {
    setStatus("connection", text);
    onOffline?.();
  }

  /**
   * Ask for the page before trying another socket. Browsers delay a socket by up to five seconds
   * after many have failed, and a refused handshake would look like any other failure.
   */
  async function probe() {
    const attempt = timer;
    const signal = AbortSignal.timeout(OPENING_MS * 2);
    const reply = await fetch(location.href, { method: "HEAD", signal }).catch(() => {});
    if (timer !== attempt) return;
    if (reply?.status === 403 || reply?.status === 404) location.reload();
    else if (reply?.status < 500) open();
    else lost();
  }

  function lost() {
    drop();
    if (closing) {
      clearTimeout(noticeTimer);
      warn(closing.reason);
    } else noticeTimer ||= setTimeout(warn, QUIET_MS, say("reconnecting"));
    const pause = closing ? closing.retry_after * 1000 : (RETRY_MS[failures++] ?? RETRY_MS.at(-1));
    timer = setTimeout(failures > 2 ? probe : open, pause * (1 + Math.random() / 4));
  }

  addEventListener("offline", lost);
  addEventListener("online", open);
  addEventListener("pagehide", drop);
  document.addEventListener("visibilitychange", () => (document.hidden ? closesWhileHidden : !socket) && open());
  open();

  return {
    reopen: open,
    send(message) {
      if (isUp) socket.send(JSON.stringify(message));
      return isUp;
    },
  };
}
