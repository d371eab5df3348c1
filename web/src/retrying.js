// What is said and done when a file does not come, in the page and in the worker alike.

export const GONE = "There is a newer Polterex. Reload to get it; your progress is kept.";
export const RETRYING = "Part of the game could not be fetched. Trying again…";

/**
 * In milliseconds.
 * @param {number} failures
 */
export function pauseAfter(failures) {
  return Math.min(500 * 2 ** failures, 8000);
}
