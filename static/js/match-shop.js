// The ways round the shop: by arrow keys, and on a small screen down to it and back to the board.

const shop = document.getElementById("shop");
const shuttle = document.getElementById("to-shop");
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export function browse(key) {
  const columns = getComputedStyle(shop).gridTemplateColumns.split(" ").length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[key];
  const cards = [...shop.querySelectorAll("button")];
  cards[cards.indexOf(document.activeElement) + step]?.focus();
}

export function scrollToBoard() {
  scrollTo({ top: 0, behavior: stillness.matches ? "auto" : "smooth" });
}

const isBoardOutOfSight = () => document.getElementById("board").getBoundingClientRect().top < 0;

function label() {
  shuttle.querySelector("span").textContent = isBoardOutOfSight() ? "Board" : "Shop";
  shuttle.classList.toggle("back", isBoardOutOfSight());
}

addEventListener("scroll", label, { passive: true });

shuttle.addEventListener("click", () => {
  if (isBoardOutOfSight()) scrollToBoard();
  else document.getElementById("market").scrollIntoView({ behavior: stillness.matches ? "auto" : "smooth" });
});
