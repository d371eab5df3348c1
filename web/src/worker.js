// The game, on a thread of its own.

/** @import { Input, Look, ToWorker } from "./messages.js" */
import { takeArt } from "./art.js";
import { takeCode } from "./code.js";
import { Page, Store } from "./game.js";
import { post, receive } from "./outbox.js";
import { Keeper } from "./store.js";

/** @type {{page: Page, store: Store, keeper: Keeper} | undefined} */
let game;
/** What the store had to say before the game began. @type {Input[]} */
const early = [];
/** A hidden tab asks for no frames. After this many milliseconds a game online goes on without. */
const UNSEEN = 100;
let lastFrame = 0;

receive(async (message) => {
  if (message.kind === "art") takeArt(message.bundle, message.bytes);
  else if (message.kind === "code") await takeCode(message.files);
  else if (message.kind === "start") await start(message);
  else if (!game) return;
  else if (message.kind === "input") feed(message.input);
  else if (message.kind === "frame") frame(game, message);
  else if (message.kind === "mayClose") game.page.mayClose();
  else if (message.kind === "file") open(game.page, message.name, new Uint8Array(message.bytes));
  else if (message.kind === "sound") mixFor(game.page, message.port);
  game?.keeper.save();
});

/** @param {ToWorker & {kind: "start"}} message */
async function start({ address, link }) {
  const store = new Store();
  const keeper = new Keeper(store, feed);
  await keeper.load();
  game = { page: new Page(store, address, link), store, keeper };
  early.forEach(feed);
  setInterval(playUnseen, 20, game);
  post({ kind: "started", sampleRate: Page.sampleRate() });
}

/** @param {NonNullable<typeof game>} game */
function playUnseen({ page, keeper }) {
  if (performance.now() - lastFrame < UNSEEN || !page.isOnline()) return;
  page.play(page.dueTicks());
  keeper.save();
}

/** @param {Input} input */
function feed(input) {
  if (!game) return void early.push(input);
  game.page.feed(JSON.stringify(input));
  game.keeper.save();
}

/**
 * @param {NonNullable<typeof game>} game
 * @param {ToWorker & {kind: "frame"}} message
 */
function frame({ page, store, keeper }, { size, density, spare }) {
  lastFrame = performance.now();
  page.resize(...size, density);
  page.play(page.dueTicks());
  /** @type {Look} */
  const look = JSON.parse(page.paint());
  const length = 4 * look.width * look.height;
  const pixels = spare?.byteLength === length ? spare : new ArrayBuffer(length);
  page.copyPicture(new Uint8Array(pixels));
  post({ kind: "frame", look, pixels }, [pixels]);
  keeper.save();
  for (const path of look.downloads) {
    const bytes = /** @type {Uint8Array<ArrayBuffer>} */ (store.get(path));
    post({ kind: "download", name: path.replace(/.*\//, ""), bytes });
    if (path.includes("/exports/")) store.put(path, undefined);
  }
}

/**
 * @param {Page} page
 * @param {string} name
 * @param {Uint8Array} bytes
 */
function open(page, name, bytes) {
  const reader = page.open(name, bytes);
  let town;
  try {
    town = reader?.read(name, bytes);
  } catch {
    feed({ kind: "notOpened", cause: `${name}: it is damaged, or too large for this browser` });
  }
  if (town) page.takeTown(town);
}

/**
 * @param {Page} page
 * @param {MessagePort} speaker
 */
function mixFor(page, speaker) {
  speaker.onmessage = ({ data: pairs }) => {
    const samples = page.mix(pairs);
    speaker.postMessage(samples, [samples.buffer]);
  };
}
