/** Turns a photo of any size into a small, upright picture with no metadata. */

/** These two are as in `pairs/packs/limits.py`. */
const SIDE = 512;
const MAX_BYTES = 360 * 2 ** 10;
const QUALITY = 0.85;

/** Throws an error whose message says, as a clause, why the file cannot be used. @param {File} file */
export async function scaled(file) {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error(whyUnreadable(file));
  });
  const shrink = Math.min(1, SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map(
    (side) => Math.round(side * shrink) || 1,
  );
  const canvas = new OffscreenCanvas(width, height);
  // The hint keeps a large photo out of the graphics card's memory.
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  try {
    context.imageSmoothingQuality = "high";
    context.drawImage(bitmap, 0, 0, width, height);
    return await encoded(context);
  } finally {
    // Left to the garbage collector, a few dozen photos would fill a phone's memory.
    bitmap.close();
    canvas.width = canvas.height = 0;
  }
}

/** Writes a PNG if that is needed for transparency, and else a JPEG. @param {OffscreenCanvasRenderingContext2D} context */
async function encoded(context) {
  const { canvas } = context;
  const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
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
  if (size === 0) return "the file is empty";
  if (/\.(heic|heif|hif)$/i.test(name)) return "this browser cannot read HEIC; convert it to JPEG";
  if (type.startsWith("video/")) return "the file is a video, not a picture";
  return "it is damaged, or is not a picture that this browser reads";
}
