// The keyboard, and text from an input method, a phone's keys or the clipboard.

/** @import { Send } from "./messages.js" */
import { element } from "./elements.js";

const game = element("#game", HTMLElement);
/** It is never seen. While a text field is open, it has the focus. */
const field = element("#typing", HTMLInputElement);
/** The game's shortcuts with Ctrl. All others are the browser's, such as its zoom and pasting into a field. */
const SHORTCUTS = new Map([
  ["editor", /^[cvxsyz]$/i],
  ["typing", /^[acxsyz]$/i],
]);
/** A key that an input method has taken. */
const COMPOSING = "Process";

/** @param {Send} send */
export function hearKeys(send) {
  addEventListener("keydown", (event) => {
    if (event.isComposing || [COMPOSING, "Dead", "Unidentified"].includes(event.key)) {
      if (document.activeElement === field || !event.code) return;
    }
    const shortcuts = SHORTCUTS.get(game.dataset.mode ?? "");
    const isAltGr = event.getModifierState("AltGraph");
    const [control, alt] = [event.ctrlKey && !isAltGr, event.altKey && !isAltGr];
    const text = [...event.key].length === 1 ? event.key : "";
    const isTheBrowsers =
      ["F11", "F12"].includes(event.code) ||
      (event.code === "F5" && !shortcuts) ||
      (alt && event.code.startsWith("Arrow")) ||
      ((control || event.metaKey) && text !== "" && !shortcuts?.test(text));
    if (isTheBrowsers) return;
    event.preventDefault();
    game.classList.remove("touched");
    const modifiers = { shift: event.shiftKey, control, alt, command: event.metaKey };
    // A phone's keys have no places.
    send({ kind: "keyDown", code: event.code || event.key, text, modifiers });
    // On macOS no release follows a key that was pressed with Command.
    if (event.metaKey) send({ kind: "keyUp", code: event.code });
  });
  addEventListener("keyup", (event) => send({ kind: "keyUp", code: event.code || event.key }));

  const commit = () => {
    send({ kind: "composing", text: "" });
    send({ kind: "text", text: field.value });
    field.value = "";
  };
  field.addEventListener("compositionupdate", (event) =>
    send({ kind: "composing", text: event.data }),
  );
  field.addEventListener("paste", (event) => {
    event.preventDefault();
    send({ kind: "pasted", text: event.clipboardData?.getData("text") ?? "" });
  });
  // A phone shows its keys only for a field that gets the focus from a tap.
  game.addEventListener("click", () => {
    field.blur();
    followTyping(game.dataset.mode === "typing");
  });
  field.addEventListener("compositionend", commit);
  field.addEventListener(
    "input",
    (event) => event instanceof InputEvent && !event.isComposing && commit(),
  );
}

/** @param {boolean} isTyping */
export function followTyping(isTyping) {
  if (isTyping === (document.activeElement === field)) return;
  if (isTyping) field.focus({ preventScroll: true });
  else field.blur();
}
