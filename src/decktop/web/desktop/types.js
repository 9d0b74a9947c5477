/**
 * What a game or an accessory gives the desktop.
 * @typedef {object} App
 * @property {Icon[]} icons
 * @property {Record<string, Opener>} windows By kind. A window is known by its kind and key.
 * @property {() => void} [start] Called once, as the page loads.
 * @property {Command[]} [fileCommands] Items of the File menu.
 * @property {Item[]} [options] Items of the Options menu.
 * @property {(files: File[]) => unknown} [takeFiles] For files dropped on the desktop.
 * @property {(file: File) => Promise<boolean>} [claims] Says whether a dropped file is this app's.
 *   An app without it takes the files that no other claims.
 * @property {Help[]} [help] Sections of the Read Me.
 * @property {Record<string, (message: any) => unknown>} [messages] By type, handlers of what the
 *   app's Python broadcasts to the desktop.
 */

/**
 * What a game gives besides. Saved files and statistics need only its name and title.
 * @typedef {object} GameFacts
 * @property {string} name As in its `GameSpec`. The window of this kind shows the table that its
 *   key names, or the table "own" if it has no key.
 * @property {string} title
 * @property {(table: string) => Promise<string>} [tableTitle] Names a table in the Statistics
 *   window, for a game whose tables have titles of their own.
 * @property {() => void} [onImported] Called when a saved game or a backup has been taken in.
 * @property {(name: string, link: URLSearchParams) => Promise<boolean>} [openLink] Opens what a
 *   link calls `name`, or gives false if it has no such thing. Throws a `LinkError`.
 */

/** @typedef {App & GameFacts} Game */

/**
 * @typedef {object} Help
 * @property {string} title
 * @property {string} [key] Of its "rules" window, if the title differs between languages.
 * @property {string[]} text
 * @property {[string, string][]} [keys]
 */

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
