/**
 * Keeps a folder of Python's, which is in memory, in IndexedDB. Each save is one transaction with
 * the blocks that have changed, so what is stored is always the whole folder as it was at one moment.
 *
 * The key `[path, -1]` holds an `Entry`, and `[path, n]` the file's nth block. The key "owner"
 * names the worker that opened it last, and no other can save.
 */

import { STORAGE_NAME } from "./site.js";

/** @typedef {{mode: number, size: number, mtime: number}} Entry */
/** @typedef {{node: any, size: number, mtime: number}} Saved */

export const DATA = "/data";
/** What jobs keep so as not to work it out again. It is in no backup. */
export const CACHE = "/cache";
const BLOCK = 16_384;
const STORE = "files";

export class TakenOver extends Error {}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBTransaction} transaction @returns {Promise<unknown>} */
function endOf(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new TakenOver());
  });
}

/** @param {string} root */
function openDatabase(root) {
  const opening = indexedDB.open(root === DATA ? STORAGE_NAME : `${STORAGE_NAME} ${root}`, 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  return resultOf(opening);
}

export class StoredFolder {
  #root;
  #database;
  #owner = Math.random();
  /** Whether "owner" has been written. A full quota can put that off. */
  #isOwned = false;
  /** @type {any} */
  #files;
  /** @type {Map<string, Saved>} */
  #saved = new Map();
  /** The blocks that have been written since the last save, by file. @type {Map<object, Set<number>>} */
  #written = new Map();
  /** @type {[IDBValidKey[], any[]]} */
  #found = [[], []];
  /** What "owner" was when the folder was read. @type {unknown} */
  #lastOwner;

  /** @param {string} root @param {IDBDatabase} database */
  constructor(root, database) {
    this.#root = root;
    this.#database = database;
    database.onversionchange = () => database.close();
  }

  /** Reads what is stored, and takes it over. Rejects if the browser has no storage to give. */
  static async open(root = DATA) {
    const folder = new StoredFolder(root, await openDatabase(root));
    const transaction = folder.#database.transaction(STORE, "readwrite");
    const store = transaction.objectStore(STORE);
    const paths = IDBKeyRange.lowerBound([]);
    const reads = [store.getAllKeys(paths), store.getAll(paths), store.get("owner")];
    store.put(folder.#owner, "owner");
    const owning = endOf(transaction).then(
      () => true,
      () => false,
    );
    const [keys, values, owner] = await Promise.all(reads.map(resultOf));
    [folder.#found, folder.#lastOwner, folder.#isOwned] = [[keys, values], owner, await owning];
    return folder;
  }

  /** Fills the folder. @param {any} files Emscripten's file system. @param {() => void} onWrite */
  mount(files, onWrite) {
    this.#files = files;
    const [keys, values] = this.#found;
    this.#found = [[], []];
    for (let n = 0; n < keys.length; ) {
      const [path] = /** @type {[string]} */ (keys[n]);
      /** @type {Entry} */
      const { mode, size, mtime } = values[n++];
      const content = new Uint8Array(size);
      for (let at = 0; at < size; at += BLOCK) content.set(values[n++], at);
      if (files.isDir(mode)) files.mkdirTree(path);
      else files.writeFile(path, content, { canOwn: true });
      files.utime(path, mtime, mtime);
      this.#saved.set(path, { node: files.lookupPath(path).node, size, mtime });
    }
    const { write, doTruncate } = files;
    files.write = (/** @type {any} */ stream, /** @type {any[]} */ ...rest) => {
      const count = write(stream, ...rest);
      this.#mark(stream.node, rest[3] ?? stream.position - count, count);
      if (stream.path.startsWith(this.#root)) onWrite();
      return count;
    };
    files.doTruncate = (/** @type {any} */ stream, /** @type {any} */ node, size = 0) => {
      this.#mark(node, size, node.usedBytes - size);
      doTruncate(stream, node, size);
    };
  }

  /** @param {object} node @param {number} start @param {number} length */
  #mark(node, start, length) {
    const blocks = this.#written.get(node) ?? new Set();
    for (let n = Math.floor(start / BLOCK); n * BLOCK < start + length; n++) blocks.add(n);
    this.#written.set(node, blocks);
  }

  /** @param {string} path @param {any} node @returns {Generator<[string, Saved]>} */
  *#walk(path, node) {
    const isFolder = this.#files.isDir(node.mode);
    // SQLite makes its index of the log afresh.
    if (path.endsWith("-shm")) return;
    yield [path, { node, size: isFolder ? 0 : node.usedBytes, mtime: isFolder ? 0 : node.mtime }];
    for (const name of isFolder ? Object.keys(node.contents) : [])
      yield* this.#walk(`${path}/${name}`, node.contents[name]);
  }

  /** Stores the folder as it is now. After a failure, the next save stores those changes too. */
  async save() {
    const now = new Map(this.#walk(this.#root, this.#files.lookupPath(this.#root).node));
    const gone = [...this.#saved.keys()].filter((path) => !now.has(path));
    const changed = [...now].filter(([path, { node, size, mtime }]) => {
      const was = this.#saved.get(path);
      const isAsItWas = was && was.node === node && was.size === size && was.mtime === mtime;
      return !isAsItWas || this.#written.has(node);
    });
    if (!gone.length && !changed.length && this.#isOwned) return;
    const written = this.#written;
    this.#written = new Map();
    /** @type {IDBTransaction | undefined} */
    let filling;
    try {
      const transaction = this.#database.transaction(STORE, "readwrite", { durability: "strict" });
      filling = transaction;
      const store = transaction.objectStore(STORE);
      const owner = store.get("owner");
      const expected = this.#isOwned ? this.#owner : this.#lastOwner;
      owner.onsuccess = () => owner.result === expected || transaction.abort();
      store.put(this.#owner, "owner");
      for (const path of gone) store.delete(IDBKeyRange.bound([path, -1], [path, Infinity]));
      for (const [path, file] of changed) this.#put(store, path, file, written.get(file.node));
      filling = undefined;
      await endOf(transaction);
      [this.#saved, this.#isOwned] = [now, true];
    } catch (error) {
      filling?.abort(); // or the part that it had would be stored
      for (const [node, blocks] of written) for (const n of blocks) this.#mark(node, n * BLOCK, 1);
      // The browser may have closed it, as Safari does under a tab that has slept.
      this.#database.close();
      this.#database = await openDatabase(this.#root).catch(() => this.#database);
      throw error;
    }
  }

  /** @param {IDBObjectStore} store @param {string} path @param {Saved} file @param {Set<number>} [written] */
  #put(store, path, { node, size, mtime }, written) {
    const was = this.#saved.get(path);
    const count = Math.ceil(size / BLOCK);
    const grownFrom = was?.size === size ? count : Math.floor((was?.size ?? 0) / BLOCK);
    const firstNew = was?.node === node ? grownFrom : 0;
    store.put({ mode: node.mode, size, mtime }, [path, -1]);
    if (was && was.size > size) store.delete(IDBKeyRange.bound([path, count], [path, Infinity]));
    for (let n = 0; n < count; n++) {
      if (n < firstNew && !written?.has(n)) continue;
      store.put(node.contents.slice(n * BLOCK, Math.min(size, (n + 1) * BLOCK)), [path, n]);
    }
  }
}
