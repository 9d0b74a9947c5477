/** A picture whose pixels are black, white or not there. */

/** Whether the pixel at a point is black; null leaves it alone. @typedef {(x: number, y: number) => boolean | null} Ink */

/** @type {Ink} */
export const BLACK = () => true;
/** @type {Ink} */
export const WHITE = () => false;
/** @type {Ink} */
export const GREY = (x, y) => (x + y) % 2 === 0;
/** @type {Ink} */
export const PALE = (x, y) => y % 2 === 0 && (x + y) % 4 === 0;

/** An endless pattern. @param {string} rows Eight rows of eight pixels, in hexadecimal. @returns {Ink} */
export function tile(rows) {
  const bytes = rows.split(" ").map((row) => Number.parseInt(row, 16));
  return (x, y) => ((bytes[y & 7] << (x & 7)) & 0x80) !== 0;
}

/** @type {OffscreenCanvasRenderingContext2D | undefined} */
let scratch;

export class Bitmap {
  /** @type {(boolean | null)[]} */
  #pixels;

  /** @param {number} width @param {number} height @param {Ink} ink */
  constructor(width, height, ink) {
    this.width = width;
    this.height = height;
    this.#pixels = Array.from({ length: width * height }, (_, n) =>
      ink(n % width, Math.floor(n / width)),
    );
  }

  /** @param {string} grid Rows of "#" for black, "o" for white, ":" for grey and "." for nothing. */
  static drawn(grid) {
    const rows = grid.trim().split(/\s+/);
    return new Bitmap(rows[0].length, rows.length, (x, y) =>
      rows[y][x] === "." ? null : rows[y][x] === ":" ? GREY(x, y) : rows[y][x] === "#",
    );
  }

  /**
   * Makes a bitmap that is black where a path covers most of a pixel.
   * @param {number} width @param {number} height @param {string} path In pixels.
   * @param {number} [pen] The width of its line, if it is not to be filled.
   */
  static traced(width, height, path, pen) {
    scratch ??= /** @type {OffscreenCanvasRenderingContext2D} */ (
      new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })
    );
    Object.assign(scratch.canvas, { width, height });
    scratch.clearRect(0, 0, width, height);
    Object.assign(scratch, { lineWidth: pen ?? 1, lineCap: "round", lineJoin: "round" });
    scratch[pen ? "stroke" : "fill"](new Path2D(path));
    const { data } = scratch.getImageData(0, 0, width, height);
    return new Bitmap(width, height, (x, y) => data[(y * width + x) * 4 + 3] > 120 || null);
  }

  /** @type {Ink} */
  at = (x, y) =>
    x < 0 || y < 0 || x >= this.width || y >= this.height ? null : this.#pixels[y * this.width + x];

  /** @param {number} left @param {number} top @param {number} width @param {number} height @param {Ink} ink */
  paint(left, top, width, height, ink) {
    for (let y = Math.max(0, top); y < Math.min(this.height, top + height); y++) {
      for (let x = Math.max(0, left); x < Math.min(this.width, left + width); x++) {
        this.#pixels[y * this.width + x] = ink(x, y) ?? this.at(x, y);
      }
    }
  }

  /** Copies a picture on, cleared of whatever is within `halo`. @param {Bitmap} art @param {number} left @param {number} top */
  stamp(art, left, top, halo = 0) {
    for (let n = 0; halo && n < art.#pixels.length; n++) {
      const [x, y] = [left + (n % art.width), top + Math.floor(n / art.width)];
      if (art.#pixels[n] !== null)
        this.paint(x - halo, y - halo, 2 * halo + 1, 2 * halo + 1, WHITE);
    }
    this.paint(left, top, art.width, art.height, (x, y) => art.at(x - left, y - top));
  }

  /** Redraws the shape in another ink, inside a black line. @param {Ink} ink */
  outlined(ink) {
    const { at } = this;
    return new Bitmap(this.width, this.height, (x, y) => {
      if (at(x, y) === null) return null;
      return [at(x - 1, y), at(x + 1, y), at(x, y - 1), at(x, y + 1)].includes(null) || ink(x, y);
    });
  }

  upsideDown() {
    const { width, height } = this;
    return new Bitmap(width, height, (x, y) => this.at(width - 1 - x, height - 1 - y));
  }

  /** @param {number} times */
  enlarged(times) {
    return new Bitmap(this.width * times, this.height * times, (x, y) =>
      this.at(Math.floor(x / times), Math.floor(y / times)),
    );
  }

  /** Path data for the runs of pixels that pass a test. @param {(pixel: boolean | null) => boolean} isIn */
  path(isIn) {
    let path = "";
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        const start = x;
        while (x < this.width && isIn(this.at(x, y))) x++;
        if (x > start) path += `M${start} ${y}h${x - start}v1H${start}z`;
      }
    }
    return path;
  }
}
