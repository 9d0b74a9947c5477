/** Notices that a worker has ended. A browser gives no word of that, but it frees the worker's locks. */

/** Lets a worker's own last message arrive first, and a page that is being left go quietly. */
const GRACE_MS = 500;

/** Called in a worker, as it starts. */
export function holdLifeline() {
  const name = `decktop worker ${Math.random()}`;
  const hold = () => new Promise(() => postMessage({ kind: "lifeline", name }));
  navigator.locks?.request(name, hold).catch(() => {}); // the site is refused all storage
}

/** @param {Worker} worker One that holds a lifeline. @param {() => void} listener */
export function onEnded(worker, listener) {
  worker.addEventListener("message", ({ data }) => {
    if (data.kind === "lifeline")
      navigator.locks.request(data.name, () => setTimeout(listener, GRACE_MS));
  });
}
