/** Builds elements. Strings become text nodes, so a user's text never becomes markup. */

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} attributes A function under "onclick" and its like is a listener.
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    } else if (value != null && value !== false) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  fill(element, ...children);
  return element;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag @param {Record<string, string | number>} attributes @param {Element[]} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @param {ParentNode} element @param {Child[]} children */
export function fill(element, ...children) {
  element.replaceChildren(...children.filter((child) => child != null && child !== false));
}

/**
 * Replaces an element's children, but leaves in place those that stay, so they keep the focus.
 * @param {Element} parent @param {Element[]} children
 */
export function refill(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

/** @param {string} label @param {() => unknown} onclick @param {string} [kind] */
export function button(label, onclick, kind = "") {
  return h("button", { type: "button", class: `button ${kind}`, onclick }, label);
}

/** @param {Record<string, string>} names By value. */
export function optionsOf(names) {
  return Object.entries(names).map(([value, name]) => h("option", { value }, name));
}

/** Makes the children of a `dl`. @param {[Child, Child][]} entries Each term with its text. */
export function definitions(entries) {
  return entries.flatMap(([term, text]) => [h("dt", {}, term), h("dd", {}, text)]);
}

/** @param {HTMLSelectElement} select */
export function popup(select) {
  return h("span", { class: "popup" }, select);
}

/** Leaves the keyboard where it is when a control is clicked, if given as `onmousedown`. @param {Event} event */
export function keepFocus(event) {
  event.preventDefault();
}

/** A field whose text is sent with Enter. @param {Record<string, unknown>} attributes @param {(text: string) => void} send */
export function entryField(attributes, send) {
  const plain = { class: "field", autocomplete: "off", spellcheck: "false", enterkeyhint: "go" };
  const field = h("input", { ...plain, ...attributes });
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    send(field.value);
  });
  return field;
}

/** @param {Element} element @param {(size: DOMRectReadOnly) => void} listener @param {AbortSignal} [signal] */
export function onResize(element, listener, signal) {
  const observer = new ResizeObserver(([{ contentRect }]) => listener(contentRect));
  observer.observe(element);
  signal?.addEventListener("abort", () => observer.disconnect());
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** Settles once the stylesheet is in force. @param {string} url */
export function stylesheet(url) {
  return new Promise((settle) => {
    document.head.append(
      h("link", { rel: "stylesheet", href: url, onload: settle, onerror: settle }),
    );
  });
}

/** @param {number} ms */
export const wait = (ms) => new Promise((resume) => setTimeout(resume, ms));

/** Sets a node's text, if it differs. @param {Node} node @param {string} text */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** @param {number} value @param {number} low @param {number} high The low bound wins. */
export function clamp(value, low, high) {
  return Math.max(low, Math.min(value, high));
}
