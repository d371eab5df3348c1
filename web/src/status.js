// The page's own words, for when the game cannot draw its own. They are only ever set as text.

import { element } from "./elements.js";

const box = element("#status", HTMLElement);
const words = element("#words", HTMLElement);
const bar = element("#status progress", HTMLProgressElement);
const reload = element("#reload", HTMLButtonElement);
reload.addEventListener("click", () => location.reload());

/**
 * @param {string} text
 * @param {number} [share] From 0 to 1, if it is known.
 */
export function showProgress(text, share) {
  if (!reload.hidden) return;
  box.hidden = false;
  box.classList.remove("aside");
  words.textContent = text;
  if (share === undefined) bar.removeAttribute("value");
  else bar.value = share;
}

/**
 * While the game goes on. It stays until it is shown with no words.
 * @param {string} text
 */
export function showAside(text) {
  if (!reload.hidden || (!box.hidden && !box.classList.contains("aside"))) return;
  box.hidden = !text;
  box.classList.add("aside");
  words.textContent = text;
}

export function hideProgress() {
  if (reload.hidden && !box.classList.contains("aside")) box.hidden = true;
}

/**
 * For what only a reload can mend.
 * @param {string} text
 */
export function showStop(text) {
  showProgress(text);
  bar.hidden = true;
  reload.hidden = false;
}
