// Decides whether a drag off the board is a swipe, or scrolls the page as usual. While the whole
// screen takes swipes, the page is scrolled by a drag on a row of buttons, or by the scroll button.

const CONTROLS = "a, button, label, input, select, textarea, nav, dialog, .menu, .tools, .pad";
/** Less than this at the foot of the page is only its margin. */
const MARGIN_PX = 36;

const scrollButton = /** @type {HTMLElement} */ (document.getElementById("scroll"));

let isWholeScreen = false;

/** @param {Element} element */
export const takesSwipes = (element) => isWholeScreen && !element.closest(CONTROLS);

/** @param {string} selector */
const isInView = (selector) =>
  [...document.querySelectorAll(selector)].some((element) => {
    const { top, bottom, height } = element.getBoundingClientRect();
    return height && top > -1 && bottom < innerHeight + 1;
  });

const belowFold = () => document.body.offsetHeight - innerHeight - scrollY;

function updateSwipeArea() {
  const isOver = document.querySelector(".result:not([hidden]), .lesson-result");
  const isZoomed = (visualViewport?.scale ?? 1) > 1.01;
  isWholeScreen = !isOver && !isZoomed && isInView("#board") && isInView(".tools, .pad");
  document.body.classList.toggle("takes-swipes", isWholeScreen);

  const isTall = belowFold() + scrollY - scrollButton.offsetHeight > MARGIN_PX;
  scrollButton.hidden = !isTall;
  scrollButton.classList.toggle("upwards", belowFold() < MARGIN_PX);
}

scrollButton.addEventListener("click", () => {
  scrollTo({ top: belowFold() < MARGIN_PX ? 0 : scrollY + innerHeight / 2, behavior: "smooth" });
});

document.addEventListener("solo:shown", updateSwipeArea);
addEventListener("scroll", updateSwipeArea);
visualViewport?.addEventListener("resize", updateSwipeArea);
// A race hides its board at the end, and a change of text size moves everything.
const sizeWatcher = new ResizeObserver(() => requestAnimationFrame(updateSwipeArea));
sizeWatcher.observe(/** @type {Element} */ (document.getElementById("play")));
