// Reloads the page when the server is another release, whose HTML these scripts may not understand.

export const RELEASE_HEADER = "Tiledeck-Release";
export const pageRelease =
  document.querySelector("[data-release]")?.getAttribute("data-release") ?? "";

const PATIENCE_MS = 10_000;
const HELD_MS = 500;

const hasTypedText = () =>
  [...document.querySelectorAll("input")].some(
    (field) => /text|email|password/.test(field.type) && field.value !== field.defaultValue,
  );

const holds = [hasTypedText];
/** @type {ReturnType<typeof setTimeout> | undefined} */
let reloadTimer;

/**
 * Keep the page from reloading or leaving by itself for as long as `wouldLose()` is true.
 *
 * @param {() => boolean} wouldLose
 */
export function holdReload(wouldLose) {
  holds.push(wouldLose);
}

export const isReloadHeld = () => holds.some((wouldLose) => wouldLose());

/**
 * Whether a reply or a socket comes from another release, in which case a reload is on its way.
 *
 * While two releases serve side by side, a reload may bring the same page again. So each further
 * one waits longer, and is called off if the page's own release answers meanwhile.
 *
 * @param {string | null} release Null for a reply that names none, such as a proxy's.
 */
export function isOtherRelease(release) {
  if (!release) return false;
  if (release === pageRelease) {
    clearTimeout(reloadTimer);
    reloadTimer = undefined;
    return false;
  }
  reloadTimer ??= setTimeout(reloadUnlessHeld, PATIENCE_MS * countReloads(release, 0), release);
  return true;
}

/** @param {string} release */
function reloadUnlessHeld(release) {
  if (isReloadHeld()) {
    reloadTimer = setTimeout(reloadUnlessHeld, HELD_MS, release);
    return;
  }
  countReloads(release, 1);
  // If this page was the reply to a form, a reload would otherwise post the form again.
  history.replaceState(history.state, "");
  location.reload();
}

/**
 * How often this tab has reloaded for a release, after adding `more`.
 *
 * @param {string} release
 * @param {number} more
 */
function countReloads(release, more) {
  try {
    const count = Number(sessionStorage.getItem(release)) + more;
    sessionStorage.setItem(release, `${count}`);
    return count;
  } catch {
    return 1; // With storage blocked, any reload may be a repeat.
  }
}
