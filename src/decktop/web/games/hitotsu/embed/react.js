/** Hitotsu's React components. "react" is the embedding page's own, found through its import map. */

import { createElement, Fragment, useEffect, useRef } from "react";
import { attributesOf, hitotsuCardShapes, VIEW_BOX } from "../table/drawing.js";
import { mountHitotsu } from "./mount.js";

/** @param {string} name */
function camelCase(name) {
  return name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
}

/** @type {typeof import("./react.js").HitotsuCardDrawing} */
export function HitotsuCardDrawing({ card, called }) {
  const shapes = hitotsuCardShapes(card, called).map((shape) => {
    const props = Object.entries(attributesOf(shape)).map(([name, value]) => [
      camelCase(name),
      value,
    ]);
    return createElement(
      shape.kind,
      Object.fromEntries(props),
      "text" in shape ? shape.text : undefined,
    );
  });
  return createElement(Fragment, null, ...shapes);
}

/** @type {typeof import("./react.js").HitotsuCardImage} */
export function HitotsuCardImage({ card, called, ...svg }) {
  const isNamed = "aria-label" in svg || "aria-labelledby" in svg;
  return createElement(
    "svg",
    { viewBox: VIEW_BOX, ...(isNamed ? { role: "img" } : { "aria-hidden": true }), ...svg },
    createElement(HitotsuCardDrawing, { card, called }),
  );
}

/** @type {typeof import("./react.js").HitotsuTable} */
export function HitotsuTable(props) {
  const { players, level, rules, size, seed, saved, strings, computerMs, theme, ...others } = props;
  const { onMove, onReady, ...div } = others;
  const holder = useRef(/** @type {HTMLDivElement | null} */ (null));
  const first = useRef({ players, level, rules, size, seed, saved, strings, computerMs, theme });
  const latest = useRef({ onMove, onReady });
  useEffect(() => {
    latest.current = { onMove, onReady };
  });
  useEffect(() => {
    const handle = mountHitotsu(/** @type {HTMLElement} */ (holder.current), {
      ...first.current,
      onMove: (game) => latest.current.onMove?.(game),
    });
    handle.ready.then(
      () => latest.current.onReady?.(handle),
      () => {},
    );
    return handle.destroy;
  }, []);
  return createElement("div", { ...div, ref: holder });
}
