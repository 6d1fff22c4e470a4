// A cached page is the same for everyone, so this gives it the player's theme before it is shown.

for (const name of ["theme", "speed"]) {
  // Release 1.0.0 named its cookies without the prefix.
  const patterns = ["tiledeck_", ""].map((prefix) => `(?:^|; )${prefix}${name}=(\\w+)`);
  const value = patterns.map((pattern) => document.cookie.match(pattern)?.[1]).find(Boolean);
  if (!value) continue;
  document.documentElement.dataset[name] = value;
  addEventListener("DOMContentLoaded", () => {
    for (const button of document.querySelectorAll(`[data-preference] [name=${name}]`)) {
      button.setAttribute("aria-pressed", `${button.getAttribute("value") === value}`);
    }
  });
}
