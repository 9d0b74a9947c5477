/** The browser's WebAssembly, as `machine.py` calls it. There is one memory, and one instance. */

/** @typedef {{toJs: () => Uint8Array<ArrayBuffer>}} PythonBytes */

/** @type {WebAssembly.Memory} */
let memory;
/** @type {any} */
let exported;

/** @param {PythonBytes} binary */
export const compile = (binary) => new WebAssembly.Module(binary.toJs());

/**
 * Gives the memory to a new instance. Returns false if there is no memory to be had.
 * @param {WebAssembly.Module} module @param {number} pages
 */
export function instantiate(module, pages) {
  try {
    memory ??= new WebAssembly.Memory({ initial: pages, maximum: pages });
  } catch {
    return false;
  }
  exported = new WebAssembly.Instance(module, { env: { memory } }).exports;
  return true;
}

/** @param {string} name @param {(number | bigint)[]} numbers @returns {bigint} */
export const call = (name, ...numbers) => exported[name](...numbers.map(BigInt));

/** @param {number} address @param {number} size */
export const read = (address, size) => new Uint8Array(memory.buffer, address, size);

/** @param {number} address @param {PythonBytes} content */
export const write = (address, content) =>
  new Uint8Array(memory.buffer).set(content.toJs(), address);
