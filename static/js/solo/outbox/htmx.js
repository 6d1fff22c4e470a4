// The transport of a solo page, whose requests go through htmx.

import { readReply } from "./replies.js";

/**
 * @param {HTMLFormElement} form Its action takes the posts.
 * @param {object} using
 * @param {any} using.htmx
 * @param {(text: string) => unknown[]} using.readTiles
 * @param {(release: string | null) => boolean} using.isOtherRelease
 * @param {(name: string) => string} using.say
 * @returns {import("./core.js").Transport}
 */
export function htmxTransport(form, { htmx, readTiles, isOtherRelease, say }) {
  /**
   * @param {string} method
   * @param {string} url
   * @param {import("./core.js").Fields} values
   */
  async function ask(method, url, values) {
    /** @type {import("./core.js").Reply} */
    let reply = { notice: "", retryMs: 1000 };

    /** @type {(source: Element, info: {xhr: XMLHttpRequest}) => void} */
    const handler = (_, { xhr }) => {
      const header = (/** @type {string} */ name) => xhr.getResponseHeader(name);
      const isForeign = isOtherRelease(header("Tiledeck-Release"));
      reply = readReply({ status: xhr.status, header, text: xhr.responseText }, readTiles);
      // Another release's partial may not fit this page, which is about to reload.
      if (isForeign) reply.html = "";
      const redirect = header("HX-Redirect");
      if (redirect && method === "POST") location.assign(redirect);
    };

    // htmx allows an element one request at a time, and would add the fields of a form around it.
    const source = Object.assign(document.createElement("span"), { hidden: true });
    form.after(source);
    await htmx.ajax(method, url, { source, values, handler }).catch(() => {});
    source.remove();
    if (reply.retryMs) reply.notice ||= say(navigator.onLine ? "unreachable" : "offline");
    return reply;
  }

  return {
    post: (fields) => ask("POST", form.action, fields),
    latest: (fields) => ask("GET", `${form.action}latest/`, fields),
  };
}
