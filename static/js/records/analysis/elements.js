// The parts of the analysis board's page that more than one of its scripts uses.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {number[]} cells */
export const addressOf = (cells) => `${location.origin}${location.pathname}?cells=${cells}`;

/**
 * Have a screen reader say this.
 *
 * @param {string} text
 */
export function speak(text) {
  byId("spoken").textContent = text;
}
