/**
 * What a game or an accessory gives the desktop.
 * @typedef {object} App
 * @property {Icon[]} icons
 * @property {Record<string, Opener>} windows By kind. A window is known by its kind and key.
 * @property {() => void} [start] Called once, as the page loads.
 * @property {Command[]} [fileCommands]
 * @property {Item[]} [options]
 * @property {(files: File[]) => unknown} [takeFiles] For files dropped on the desktop.
 * @property {(file: File) => Promise<boolean>} [claims] Without it, it takes what no other claims.
 * @property {Help[]} [help] Sections of the Read Me.
 */

/** @typedef {{title: string, text: string[], keys?: [string, string][]}} Help */

/** @typedef {{label: string, art: string, kind: string, key?: string}} Icon */

/**
 * Fills a new window. If it throws, the window closes and the error is shown.
 * @typedef {(window: import("./window.js").DesktopWindow, key: string) => void | Promise<void>} Opener
 */

/**
 * Something to do, from a menu, a toolbar or the keyboard.
 * @typedef {object} Command
 * @property {string} label
 * @property {() => unknown} run
 * @property {string[]} [keys] Such as "n" or "mod+shift+z"; a menu shows the first.
 * @property {string} [icon] A pixel grid.
 * @property {boolean} [repeats] Its key may be held, and works even ahead of `enabled`.
 * @property {() => boolean} [enabled]
 * @property {() => boolean} [checked]
 */

/** Null is a separator. @typedef {Command | Submenu | null} Item */

/** Its items are asked for each time that it is shown. @typedef {{label: string, items: () => Item[]}} Submenu */

/** @typedef {{title: string, art?: string, items: Item[], onOpen?: () => void}} Menu */

/** @typedef {Record<string, string>} Wording One text by language code; "en" is always there. */

export {};
