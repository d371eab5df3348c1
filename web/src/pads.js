// Gamepads, which must be asked each frame.

/** @import { Pair, Send } from "./messages.js" */

/** @type {Map<number, {buttons: boolean[], tilt: Pair}>} */
const known = new Map();

/** @param {Send} send */
export function pollPads(send) {
  const pads = navigator.getGamepads?.() ?? [];
  for (const pad of known.keys()) {
    if (!pads[pad]?.connected) {
      known.delete(pad);
      send({ kind: "padTilt", pad, tilt: [0, 0] });
      send({ kind: "unplugged" });
    }
  }
  for (const [pad, state] of pads.entries()) {
    if (!state?.connected || !document.hasFocus()) continue;
    const before = known.get(pad) ?? { buttons: [], tilt: [0, 0] };
    const buttons = state.buttons.map((button) => button.pressed);
    /** @type {Pair} */
    const tilt = [state.axes[0] ?? 0, state.axes[1] ?? 0];
    for (const [button, isDown] of buttons.entries()) {
      if (isDown !== Boolean(before.buttons[button]))
        send({ kind: "padButton", pad, button, isDown });
    }
    if (tilt.some((axis, index) => axis !== before.tilt[index]))
      send({ kind: "padTilt", pad, tilt });
    known.set(pad, { buttons, tilt });
  }
}
