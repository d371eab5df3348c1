// In the worker: keeps the profile in IndexedDB, and in step with the game's other tabs.
//
// The game saves into memory, merging with what is there. Each change is then copied to the
// database, and the other tabs are told to read it.

/** @import { Store } from "./game.js" */
/** @import { Send } from "./messages.js" */

const FILES = "files";
/** @typedef {{path: string, bytes: Uint8Array, written: number, stamp: number}} Saved */

export class Keeper {
  /** @type {IDBDatabase | undefined} */
  #database;
  /** Each file's stamp, as this tab last read or wrote it. @type {Map<string, number>} */
  #stamps = new Map();
  /** The files that have yet to be stored. @type {Set<string>} */
  #unsaved = new Set();
  #tabs = new BroadcastChannel("polterex");
  /** Why the last try failed. The player is told only when that changes. */
  #fault = "";
  #store;
  #send;

  /**
   * @param {Store} store
   * @param {Send} send
   */
  constructor(store, send) {
    this.#store = store;
    this.#send = send;
    this.#tabs.onmessage = ({ data }) => this.#follow(data).catch((cause) => this.#fail(cause));
  }

  async load() {
    try {
      const opening = indexedDB.open("polterex", 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore(FILES, { keyPath: "path" });
      this.#database = await answer(opening);
      /** @type {Saved[]} */
      const all = await answer(this.#files("readonly").getAll());
      all.sort((a, b) => a.written - b.written).forEach((file) => this.#take(file.path, file));
    } catch (cause) {
      this.#database = undefined;
      this.#fail(cause);
    }
  }

  /** Call it after anything that may have saved. What failed is tried again with the next change. */
  save() {
    const changes = this.#store.takeChanges();
    changes.forEach((path) => this.#unsaved.add(path));
    if (!changes.length || !this.#database) return;
    // Apart, so that a replay which does not fit cannot keep the progress out.
    for (const isJson of [true, false]) {
      const paths = [...this.#unsaved].filter((path) => path.endsWith(".json") === isJson);
      if (paths.length) this.#write(paths).catch((cause) => this.#fail(cause));
    }
  }

  /** @param {string[]} paths */
  async #write(paths) {
    const stamps = new Map(this.#stamps);
    const files = this.#files("readwrite");
    const finished = new Promise((resolve, reject) => {
      files.transaction.oncomplete = resolve;
      files.transaction.onabort = () => reject(files.transaction.error);
    });
    const isOvertaken = Promise.all(paths.map((path) => this.#writeOne(files, path)));
    const [overtaken] = await Promise.all([isOvertaken, finished]).catch((cause) => {
      for (const path of paths) {
        this.#unsaved.add(path);
        this.#stamps.set(path, stamps.get(path) ?? 0);
      }
      throw cause;
    });
    this.#tabs.postMessage(paths);
    if (overtaken.includes(true)) this.#send({ kind: "overtaken" });
  }

  /**
   * Progress that another tab has stored meanwhile is read instead, for the game to merge with.
   * @param {IDBObjectStore} files
   * @param {string} path
   */
  async #writeOne(files, path) {
    /** @type {Saved | undefined} */
    const stored = await answer(files.get(path));
    this.#unsaved.delete(path);
    if (stored && stored.stamp !== this.#stamps.get(path) && path.endsWith("/progress.json")) {
      this.#take(path, stored);
      return true;
    }
    const bytes = this.#store.get(path);
    const stamp = Math.random();
    this.#stamps.set(path, stamp);
    if (bytes) files.put({ path, bytes, written: Date.now(), stamp });
    else files.delete(path);
    return false;
  }

  /** @param {string[]} paths Those that another tab has stored. */
  async #follow(paths) {
    const files = this.#files("readonly");
    const stored = await Promise.all(paths.map((path) => answer(files.get(path))));
    paths.forEach((path, index) => this.#unsaved.has(path) || this.#take(path, stored[index]));
  }

  /**
   * @param {string} path
   * @param {Saved | undefined} file
   */
  #take(path, file) {
    this.#stamps.set(path, file?.stamp ?? 0);
    this.#store.put(path, file?.bytes);
  }

  /** @param {IDBTransactionMode} mode */
  #files(mode) {
    if (!this.#database) throw new Error(this.#fault);
    return this.#database.transaction(FILES, mode).objectStore(FILES);
  }

  /** @param {unknown} error */
  #fail(error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    const cause = isFull ? "its store is full" : "it refuses to store anything";
    if (cause !== this.#fault) this.#send({ kind: "notStored", cause });
    this.#fault = cause;
  }
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
