// Joins the worker's mixer to a speaker. A browser allows sound only after a key or a touch.

/** @import { GameWorker } from "./game-worker.js" */

/**
 * @param {GameWorker} worker
 * @param {number} sampleRate
 */
export function startSound(worker, sampleRate) {
  /** @type {AudioContext | undefined} */
  let context;

  async function follow() {
    try {
      if (!context) await connect((context = new AudioContext({ sampleRate })), worker);
      await (document.hidden ? context.suspend() : context.resume());
    } catch (cause) {
      console.warn(`no sound: ${cause}`);
    }
  }

  for (const type of ["keydown", "pointerup", "gamepadconnected"]) {
    addEventListener(type, () => context?.state === "running" || follow());
  }
  document.addEventListener("visibilitychange", () => context && follow());
}

/**
 * @param {AudioContext} context
 * @param {GameWorker} worker
 */
async function connect(context, worker) {
  await context.audioWorklet.addModule(new URL("./speaker.js", import.meta.url));
  const speaker = new AudioWorkletNode(context, "speaker", {
    numberOfInputs: 0,
    outputChannelCount: [2],
  });
  speaker.connect(context.destination);
  const { port1, port2 } = new MessageChannel();
  speaker.port.postMessage(port1, [port1]);
  worker.post({ kind: "sound", port: port2 }, [port2]);
  console.info("sound=on");
}
