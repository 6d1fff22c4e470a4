// Splits a long time into the two units that a clock shows.

const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;

/**
 * The name of the sentence for a time of an hour or more, and the values for its gaps.
 *
 * @param {number} ms
 * @returns {[string, Record<string, number>]}
 */
export function longTime(ms) {
  const minutes = Math.ceil(ms / MINUTE_MS);
  const hours = Math.floor(minutes / 60);
  const days = Math.floor(hours / 24);
  if (days) return ["days-and-hours", { days, hours: hours % 24 }];
  return ["hours-and-minutes", { hours, minutes: minutes % 60 }];
}
