// Asks the worker for each frame, shows it, and does what the screens ask.

/** @import { GameWorker } from "./game-worker.js" */
/** @import { Look, Send } from "./messages.js" */
import { isKept } from "./download.js";
import { element } from "./elements.js";
import { chooseFile, saveFile, takeDrops } from "./files.js";
import { followTyping, hearKeys } from "./keys.js";
import { pollPads } from "./pads.js";
import { hearPointers } from "./pointers.js";
import { startSound } from "./sound.js";
import { hideProgress } from "./status.js";

const game = element("#game", HTMLElement);
const tube = element("#tube", HTMLElement);
const canvas = element("canvas", HTMLCanvasElement);
const context = canvas.getContext("2d", { alpha: false });
/** Those on the way to the first level, for which nothing more is fetched. */
const FIRST_SCREENS = ["title", "world", "options", "bindings", "join"];

/** @param {GameWorker} worker */
export function play(worker) {
  /** @type {Send} */
  const send = (input) => worker.post({ kind: "input", input });
  /** @type {ArrayBuffer | undefined} */
  let spare;
  let isPainting = false;
  let isLate = false;
  let isFullscreen = false;
  let isOnline = false;

  function ask() {
    isPainting = true;
    isLate = false;
    pollPads(send);
    const density = devicePixelRatio;
    const [width, height] = [game.clientWidth, game.clientHeight].map((side) =>
      Math.round(side * density),
    );
    worker.post({ kind: "frame", size: [width, height], density, spare }, spare ? [spare] : []);
  }

  // A hidden tab gets no frames, and so the game stands still, unless it is online.
  function eachFrame() {
    requestAnimationFrame(eachFrame);
    if (isPainting) isLate = true;
    else ask();
  }

  /** @param {Look} look */
  function obey(look) {
    followTyping(look.mode === "typing");
    if (look.choose) chooseFile(look.choose, worker);
    if (look.copy !== null) void copy(look.copy, send);
    if (look.fullscreen !== isFullscreen) void setFullscreen(look.fullscreen, send);
    isFullscreen = look.fullscreen;
    isOnline = look.online;
    if (!FIRST_SCREENS.includes(look.screen)) worker.fetchTheRest();
    // Firefox asks the player, so it waits until there is something to keep.
    if (look.screen === "clear" && game.dataset.screen !== "clear")
      void navigator.storage?.persist?.();
    Object.assign(game.dataset, { screen: look.screen, mode: look.mode, crt: look.crt });
  }

  worker.onMessage = (message) => {
    if (message.kind === "started") {
      listen(worker, send);
      guardTheRound(worker, () => isOnline);
      startSound(worker, message.sampleRate);
      eachFrame();
    } else if (message.kind === "frame") {
      show(message.look, message.pixels);
      obey(message.look);
      spare = message.pixels;
      isPainting = false;
      if (isLate) ask();
    } else if (message.kind === "download") {
      saveFile(message.name, new Blob([message.bytes]));
    }
  };
  void isKept().then((is) => is && worker.fetchTheRest());
}

/**
 * @param {GameWorker} worker
 * @param {Send} send
 */
function listen(worker, send) {
  hearKeys(send);
  hearPointers(send);
  takeDrops(worker);
  addEventListener("blur", () => send({ kind: "blur" }));
  document.addEventListener("visibilitychange", () => document.hidden && send({ kind: "blur" }));
  document.addEventListener("fullscreenchange", () => {
    send({ kind: "fullscreen", isOn: Boolean(document.fullscreenElement) });
  });
}

/**
 * A phone ends a hidden tab without a word. Online the browser asks before one is closed: a slip
 * would break up the party, and the question gives the worker time to store the replay.
 * @param {GameWorker} worker
 * @param {() => boolean} isOnline
 */
function guardTheRound(worker, isOnline) {
  const mayClose = () => worker.post({ kind: "mayClose" });
  document.addEventListener("visibilitychange", () => document.hidden && mayClose());
  addEventListener("beforeunload", (event) => {
    mayClose();
    if (isOnline()) event.preventDefault();
  });
}

/**
 * @param {Look} look
 * @param {ArrayBuffer} pixels
 */
function show({ width, height, scale, rows }, pixels) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  Object.assign(tube.style, { width: `${width * scale}px`, height: `${height * scale}px` });
  tube.style.setProperty("--row", `${(height * scale) / rows}px`);
  context?.putImageData(new ImageData(new Uint8ClampedArray(pixels), width, height), 0, 0);
  hideProgress();
}

/**
 * @param {string} text
 * @param {Send} send
 */
async function copy(text, send) {
  try {
    await navigator.clipboard.writeText(text);
    console.info("copied");
    send({ kind: "copied", isCopied: true });
  } catch {
    send({ kind: "copied", isCopied: false });
  }
}

/**
 * @param {boolean} isOn
 * @param {Send} send
 */
async function setFullscreen(isOn, send) {
  if (isOn === Boolean(document.fullscreenElement)) return;
  try {
    await (isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {
    send({ kind: "fullscreen", isOn: !isOn });
  }
}
