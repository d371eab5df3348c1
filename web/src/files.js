// Files in, by the browser's dialog or a drop, and out as downloads.

/** @import { GameWorker } from "./game-worker.js" */

/** In MiB. A file is read whole, and the game's memory never shrinks. */
const LARGEST = 128;

/**
 * @param {string[]} extensions
 * @param {GameWorker} worker
 */
export function chooseFile(extensions, worker) {
  const input = document.createElement("input");
  input.type = "file";
  // A phone greys out every file of a kind that it does not know.
  if (!matchMedia("(pointer: coarse)").matches)
    input.accept = extensions.map((it) => `.${it}`).join();
  input.addEventListener("change", () => void open(input.files?.[0], worker));
  console.info("chooser=open");
  input.click();
}

/** @param {GameWorker} worker */
export function takeDrops(worker) {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    void open(event.dataTransfer?.files[0], worker);
  });
}

/**
 * @param {File | undefined} file
 * @param {GameWorker} worker
 */
async function open(file, worker) {
  if (!file) return;
  try {
    if (file.size > LARGEST << 20)
      throw new Error(`it is larger than a page's limit of ${LARGEST} MiB`);
    const bytes = await file.arrayBuffer();
    worker.post({ kind: "file", name: file.name, bytes }, [bytes]);
  } catch (error) {
    const cause = `${file.name}: ${error instanceof Error ? error.message : error}`;
    worker.post({ kind: "input", input: { kind: "notOpened", cause } });
  }
}

/**
 * @param {string} name
 * @param {Blob} file
 */
export function saveFile(name, file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
