/** The site's builder writes this module. Each string names a gzipped file in `python/`. */
declare const bundles: {
  wasm: string;
  stdlib: string;
  index: string;
  entries: Record<string, string[]>;
  /** The module of each game's embedded table. */
  standalone: Record<string, string>;
  info: object;
  sizes: Record<string, number>;
};
export default bundles;
