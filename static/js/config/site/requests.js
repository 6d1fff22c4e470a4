// What every request has, whether a script or htmx makes it: a time limit, the CSRF token, and a
// check of the release that answers.

import { isOtherRelease, pageRelease, RELEASE_HEADER } from "./release.js";

export const REQUEST_TIMEOUT_MS = 8000;

const siteHeaders = () => ({
  "X-CSRFToken": document.cookie.match(/(?:^|; )tiledeck_csrf=(\w+)/)?.[1] ?? "",
  [RELEASE_HEADER]: pageRelease,
});

/**
 * `fetch`, which also fails when the reply takes too long or comes from another release. In that
 * case the request was carried out, and the error's `cause` is the reply.
 *
 * @param {string | URL} url
 * @param {RequestInit & {headers?: Record<string, string>}} [options]
 */
export async function request(url, options) {
  const reply = await fetch(url, {
    signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
    ...options,
    headers: { ...siteHeaders(), ...options?.headers },
  });
  if (isOtherRelease(reply.headers.get(RELEASE_HEADER))) {
    throw new Error(RELEASE_HEADER, { cause: reply });
  }
  return reply;
}

document.addEventListener("htmx:configRequest", (event) => {
  const { detail } = /** @type {CustomEvent} */ (event);
  Object.assign(detail.headers, siteHeaders());
  detail.timeout = REQUEST_TIMEOUT_MS;
});

document.addEventListener("htmx:beforeSwap", (event) => {
  const { xhr } = /** @type {CustomEvent} */ (event).detail;
  if (isOtherRelease(xhr.getResponseHeader(RELEASE_HEADER))) event.preventDefault();
});
