/** Starts Python in a worker, from the site's own files. */

import bundles from "./bundles.js";
import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide } from "./pyodide.js";

const FOLDER = new URL("../../../python/", import.meta.url);
const INSTALL_IMPORTER = `
import marshal
from importer import Importer

def fetched(name):
    return content.to_bytes() if (content := fetch(name)) else None

Importer(marshal.loads(index.to_bytes()), fetched).install()
`;

/** Gives an error's message, or the last line of its traceback. @param {unknown} error */
export const reasonOf = (error) =>
  String(error instanceof Error ? error.message.trim().split("\n").at(-1) : error);

/** Fetches a bundle for an import, which cannot wait for a promise. @param {string} name */
function fetchNow(name) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", new URL(name, FOLDER), false);
    request.responseType = "arraybuffer";
    request.send();
    return request.response?.byteLength === bundles.sizes[name] ? request.response : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Gives a Pyodide that can import Decktop.
 * @param {string[]} entries What it is about to import, by the builder's names. That is fetched
 *   ahead, and anything else when it is first imported.
 * @param {(loaded: number, total: number) => void} [onProgress] Counts the bytes downloaded.
 * @returns {Promise<any>}
 */
export async function startPython(entries, onProgress) {
  if (!globalThis.WebAssembly) throw new Error("no WebAssembly"); // `failures.js` words it
  const ahead = [...new Set(entries.flatMap((entry) => bundles.entries[entry]))];
  const names = [bundles.wasm, bundles.stdlib, bundles.index, ...ahead];
  const total = names.reduce((sum, name) => sum + bundles.sizes[name], 0);
  let loaded = 0;

  /** @param {string} name @param {boolean} unzips */
  async function download(name, unzips) {
    const { ok, status, body } = await fetch(new URL(name, FOLDER));
    if (!ok || !body) throw new Error(`The file python/${name} is missing (${status}).`);
    const counted = body.pipeThrough(
      new TransformStream({
        transform(chunk, next) {
          loaded += chunk.length;
          onProgress?.(loaded, total);
          next.enqueue(chunk);
        },
      }),
    );
    const content = unzips ? counted.pipeThrough(new DecompressionStream("gzip")) : counted;
    return new Response(content, { headers: { "Content-Type": "application/wasm" } });
  }
  /** @param {string} name @param {boolean} unzips */
  const bytes = async (name, unzips) => (await download(name, unzips)).arrayBuffer();

  const wasm = download(bundles.wasm, true).then(WebAssembly.compileStreaming);
  const stdlib = bytes(bundles.stdlib, true);
  const [pyodide, index, fetched] = await Promise.all([
    Promise.all([wasm, stdlib]).then(([module, library]) => boot(module, library)),
    bytes(bundles.index, true),
    Promise.all(ahead.map((name) => bytes(name, false))),
  ]);
  const waiting = new Map(ahead.map((name, n) => [name, fetched[n]]));
  /** @param {string} name */
  const take = (name) => {
    const content = waiting.get(name) ?? fetchNow(name);
    waiting.delete(name);
    return content;
  };
  const globals = pyodide.toPy({});
  globals.set("index", index);
  globals.set("fetch", take);
  pyodide.runPython(INSTALL_IMPORTER, { globals });
  return pyodide;
}

/**
 * Starts Pyodide on what has been downloaded. It has no option for that, and fetches both files
 * itself, so this stands in for the two functions that it calls.
 * @param {WebAssembly.Module} module @param {ArrayBuffer} stdlib
 */
async function boot(module, stdlib) {
  const [{ fetch }, { instantiateStreaming }] = [globalThis, WebAssembly];
  globalThis.fetch = async (url, options) =>
    String(url).startsWith("pyodide:") ? new Response(stdlib) : fetch(url, options);
  return new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(reject); // Pyodide would only log it, and wait for ever
      return { module, instance: await instance };
    };
    loadPyodide({
      indexURL: "pyodide:/",
      createPyodideModule,
      lockFileContents: { info: bundles.info, packages: {} },
      env: { PYDANTIC_DISABLE_PLUGINS: "1" },
    }).then(resolve, reject);
  }).finally(() => {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  });
}
