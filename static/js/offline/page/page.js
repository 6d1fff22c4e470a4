// What the parts of offline play share on a page: the store, and the words that they show.

import { formatNumber, pageRelease, say } from "../../config/site.js";
import { GameStore } from "../games.js";

export const store = new GameStore(() => localStorage);
/** Whether the service worker gave this page, because the server didn't. */
export const isCached = "cached" in document.body.dataset;
export const releaseAndLanguage = `${pageRelease} ${document.documentElement.lang}`;

const pluralRules = new Intl.PluralRules(document.documentElement.lang);

/** @param {string} html */
export function fragmentOf(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

/**
 * A copy of the element in one of the page's templates.
 *
 * @param {string} id
 */
export function fromTemplate(id) {
  const { content } = /** @type {HTMLTemplateElement} */ (document.getElementById(id));
  return /** @type {HTMLElement} */ (document.importNode(content, true).firstElementChild);
}

export const hasWords = () => document.getElementById("offline-words") !== null;

/** A page from the server comes without these words, since a first visit has no room for them. */
export function addWords() {
  const { words, fetchedFor } = store.progress;
  if (!hasWords() && fetchedFor === releaseAndLanguage) document.body.append(fragmentOf(words));
}

/**
 * `say`, for words that have a template for each plural form.
 *
 * @param {string} name
 * @param {number} count
 * @param {object} [values]
 */
export function sayCounted(name, count, values) {
  const isSameForm = (/** @type {number} */ form) =>
    pluralRules.select(form) === pluralRules.select(count);
  return say(`${name}-${[1, 2].find(isSameForm) ?? 5}`, { ...values, count: formatNumber(count) });
}
