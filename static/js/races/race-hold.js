// A list is held while somebody is about to press something in it, and then its lines must not
// move.

/** A mouse that is left over the standings must not freeze them for the whole race. */
const IDLE_MOUSE_MS = 15_000;
/** A finger that has scrolled or tapped a list often touches it again at once. */
const LIFTED_FINGER_MS = 2000;

let mouseMovedAt = 0;
/** @type {{list: Element | null, liftedAt: number} | undefined} */
let finger;

/** @param {Element} list */
export function isHeld(list) {
  if (!list.querySelector("a, button, .gap")) return false;
  if (list.querySelector(":focus-visible")) return true;
  if (finger) return finger.list === list && Date.now() - finger.liftedAt < LIFTED_FINGER_MS;
  if (list.querySelector(".remove:hover")) return true;
  return list.matches(":hover") && Date.now() - mouseMovedAt < IDLE_MOUSE_MS;
}

addEventListener("pointermove", ({ pointerType }) => {
  if (pointerType === "touch") return;
  mouseMovedAt = Date.now();
  finger = undefined;
});

// This uses touch events, because scrolling cancels pointer events.
addEventListener(
  "touchstart",
  ({ target }) => {
    const list = target instanceof Element ? target.closest("[data-list]") : null;
    finger = { list, liftedAt: Number.POSITIVE_INFINITY };
    // Listen on the target itself, which gets the event even if it has left the page by then.
    for (const type of ["touchend", "touchcancel"]) {
      target?.addEventListener(type, noteLift, { once: true });
    }
  },
  { passive: true },
);

function noteLift() {
  if (finger) finger.liftedAt = Date.now();
}
