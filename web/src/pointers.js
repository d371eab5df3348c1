// The mouse, and fingers. In a level a thumb is a stick wherever it lands. In a menu a tap is a
// click and a swipe is an arrow key, and in the editor a finger is the mouse.

/** @import { Pair, Send } from "./messages.js" */
import { element } from "./elements.js";

const game = element("#game", HTMLElement);
const stick = element("#stick", HTMLElement);
const knob = element("#knob", HTMLElement);
/** In CSS's pixels: a full push of the stick, and one step of a swipe. */
const THROW = 40;
const SWIPE = 36;
/** The pixels in each of a wheel's units: pixels, lines and pages. */
const WHEEL_UNITS = [1, 16, 400];

/** @typedef {{from: Pair, role: "stick" | "tap" | "swipe" | "mouse"}} Finger */
/** @type {Map<number, Finger>} */
const fingers = new Map();

/** @param {Send} send */
export function hearPointers(send) {
  game.addEventListener("pointerdown", (event) => {
    game.classList.toggle("touched", event.pointerType !== "mouse");
    const name = event.target instanceof HTMLElement && event.target.dataset.switch;
    if (name) return send({ kind: "touch", name });
    game.setPointerCapture(event.pointerId);
    if (event.pointerType === "mouse") return point(event, event.button !== 1, send);
    const role = roleOfANewFinger();
    fingers.set(event.pointerId, { from: [event.clientX, event.clientY], role });
    if (role === "mouse") point(event, true, send);
    else move(event, send);
  });
  game.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse") point(event, false, send);
    else move(event, send);
  });
  game.addEventListener("pointerup", (event) => lift(event, send));
  game.addEventListener("pointercancel", (event) => lift(event, send));
  game.addEventListener("contextmenu", (event) => event.preventDefault());
  game.addEventListener("wheel", (event) => {
    if (!event.ctrlKey)
      send({ kind: "wheel", pixels: event.deltaY * WHEEL_UNITS[event.deltaMode] });
  });
}

/** @returns {Finger["role"]} */
function roleOfANewFinger() {
  const { mode } = game.dataset;
  if (mode === "editor" || mode === "typing") return "mouse";
  return mode === "level" && stick.hidden ? "stick" : "tap";
}

/**
 * @param {PointerEvent} event
 * @returns {Pair}
 */
function place({ clientX, clientY }) {
  return [clientX * devicePixelRatio, clientY * devicePixelRatio];
}

/**
 * @param {PointerEvent} event
 * @param {boolean} clicks
 * @param {Send} send
 */
function point(event, clicks, send) {
  send({ kind: "mouse", at: place(event), buttons: event.buttons, clicks });
}

/**
 * @param {PointerEvent} event
 * @param {Send} send
 */
function move(event, send) {
  const finger = fingers.get(event.pointerId);
  if (!finger) return;
  const [x, y] = [event.clientX - finger.from[0], event.clientY - finger.from[1]];
  const distance = Math.hypot(x, y);
  if (finger.role === "mouse") {
    point(event, false, send);
  } else if (finger.role === "stick") {
    // Past a full push the stick follows the thumb, so that turning back is as quick as setting off.
    const reach = Math.max(distance, THROW);
    /** @type {Pair} */
    const tilt = [x / reach, y / reach];
    finger.from = [event.clientX - tilt[0] * THROW, event.clientY - tilt[1] * THROW];
    Object.assign(stick.style, { left: `${finger.from[0]}px`, top: `${finger.from[1]}px` });
    knob.style.translate = `${tilt[0] * THROW}px ${tilt[1] * THROW}px`;
    stick.hidden = false;
    // A menu that comes up under a thumb must not be steered by it.
    send({ kind: "thumb", tilt: game.dataset.mode === "level" ? tilt : [0, 0] });
  } else if (distance >= SWIPE && game.dataset.mode !== "level") {
    const way = Math.abs(x) > Math.abs(y) ? (x < 0 ? "Left" : "Right") : y < 0 ? "Up" : "Down";
    Object.assign(finger, { from: [event.clientX, event.clientY], role: "swipe" });
    send({ kind: "touch", name: `DPad${way}` });
  }
}

/**
 * @param {PointerEvent} event
 * @param {Send} send
 */
function lift(event, send) {
  const role = fingers.get(event.pointerId)?.role;
  fingers.delete(event.pointerId);
  if (role === "mouse" || event.pointerType === "mouse") point(event, false, send);
  if (role === "tap" && event.type === "pointerup") send({ kind: "tap", at: place(event) });
  if (role === "stick") {
    stick.hidden = true;
    send({ kind: "thumb", tilt: [0, 0] });
  }
}
