/** Turns a photo of any size into a small, upright picture with no metadata. */

import { tr } from "./i18n.js";

/** The first two are as in `pairs/packs/limits.py`. */
const SIDE = 512;
const MAX_BYTES = 360 * 2 ** 10;
const QUALITY = 0.85;
/** Safari refuses a much larger canvas. */
const LARGEST_STEP = 4096;
const DAMAGED = tr("it is damaged, or is not a picture that this browser reads");

/** Throws an error whose message says, as a clause, why the file cannot be used. @param {File} file */
export async function scaled(file) {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error(whyUnreadable(file));
  });
  const { width, height } = bitmap;
  const longest = Math.max(width, height);
  /** @type {OffscreenCanvas[]} */
  const steps = [];
  try {
    // By halves, since Firefox and Safari skip pixels in one great step, which looks grainy.
    for (let side = LARGEST_STEP; side >= SIDE; side /= 2) {
      if (side >= longest && side > SIDE) continue;
      const fit = (/** @type {number} */ length) =>
        Math.round(length * Math.min(1, side / longest)) || 1;
      const [from, to] = [steps.at(-1) ?? bitmap, new OffscreenCanvas(fit(width), fit(height))];
      steps.push(to);
      contextOf(to).drawImage(from, 0, 0, to.width, to.height);
    }
    return await encoded(steps[steps.length - 1]);
  } finally {
    // Left to the garbage collector, a few dozen photos would fill a phone's memory.
    bitmap.close();
    for (const step of steps) step.width = step.height = 0;
  }
}

/** The hint keeps a large photo out of the graphics card's memory. @param {OffscreenCanvas} canvas */
function contextOf(canvas) {
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error(tr("there is too little memory to scale it"));
  return context;
}

/** Writes a PNG if that is needed for transparency, and else a JPEG. @param {OffscreenCanvas} canvas */
async function encoded(canvas) {
  const context = contextOf(canvas);
  const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
  // WebKit draws nothing of a file that is cut short, and reports no error.
  if (!data.some(Boolean)) throw new Error(DAMAGED);
  if (!isOpaque(data)) {
    const png = await canvas.convertToBlob({ type: "image/png" });
    if (png.size <= MAX_BYTES) return png;
    Object.assign(context, { globalCompositeOperation: "destination-over", fillStyle: "#fff" });
    context.fillRect(0, 0, canvas.width, canvas.height);
  }
  return canvas.convertToBlob({ type: "image/jpeg", quality: QUALITY });
}

/** @param {Uint8ClampedArray} pixels */
function isOpaque(pixels) {
  for (let alpha = 3; alpha < pixels.length; alpha += 4) if (pixels[alpha] < 250) return false;
  return true;
}

/** @param {File} file */
function whyUnreadable({ name, size, type }) {
  if (size === 0) return tr("the file is empty");
  if (/\.(heic|heif|hif)$/i.test(name))
    return tr("this browser cannot read HEIC; convert it to JPEG");
  if (type.startsWith("video/")) return tr("the file is a video, not a picture");
  return DAMAGED;
}
