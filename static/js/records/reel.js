// A replay's frames, fetched from the page's own address a window at a time and kept.

import { request } from "../config/site.js";

/** The server won't give these frames, so there is no point in asking again. */
export class Refused extends Error {}

export function openReel(windowSize) {
  const frames = new Map();
  const requests = new Map();

  async function fetchWindow(window) {
    const response = await request(`${location.pathname}?window=${window}`);
    if (!response.ok) throw [400, 403, 404].includes(response.status) ? new Refused() : new Error(response.statusText);
    const { first, frames: received } = await response.json();
    let slots = {};
    received.forEach((frame, offset) => {
      slots = { ...slots, ...frame.slots };
      frames.set(first + offset, { ...frame, slots });
    });
  }

  /** Resolves once `get(number)` has the frame. */
  function load(number) {
    const window = Math.floor(Math.max(0, number - 1) / windowSize);
    if (!requests.has(window)) {
      const forget = (error) => {
        requests.delete(window);
        throw error;
      };
      requests.set(window, fetchWindow(window).catch(forget));
    }
    return requests.get(window);
  }

  return { get: (number) => frames.get(number), load };
}
