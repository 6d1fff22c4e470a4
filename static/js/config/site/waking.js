// Tells a page when it may have fallen behind: it was hidden, offline or asleep.

const CHECK_EVERY_MS = 500;
const LONGEST_GAP_MS = 2500;

/**
 * Call `callback` when the page is shown again, comes back online, or finds that the device has
 * slept. One waking may call it more than once.
 *
 * @param {() => void} callback
 */
export function onWake(callback) {
  const callIfShown = () => document.hidden || callback();
  document.addEventListener("visibilitychange", callIfShown);
  addEventListener("online", callback);

  // A device can sleep without sending any event, so look for gaps in time. This uses the date,
  // since `performance.now()` may stop during a sleep. A hidden page's timers are slowed, so its
  // gaps don't count.
  let checkedAt = Date.now();
  setInterval(() => {
    const gap = Date.now() - checkedAt;
    checkedAt += gap;
    if (gap > LONGEST_GAP_MS) callIfShown();
  }, CHECK_EVERY_MS);
}
