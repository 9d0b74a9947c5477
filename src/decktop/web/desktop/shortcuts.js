/** Keyboard shortcuts, written like "n" or "mod+shift+z". "mod" is Ctrl, or Command on a Mac. */

import { tr } from "../language/i18n.js";

const IS_MAC = /Mac|iPhone|iPad/.test(navigator.platform);

export const HELP_KEYS = ["?", "f1"];

/** @param {KeyboardEvent} event */
export function shortcutOf(event) {
  const key = (event.key ?? "").toLowerCase();
  const modifiers = [
    event.altKey && "alt",
    (event.ctrlKey || event.metaKey) && "mod",
    // Shift is part of typing a sign such as "?", so it counts only with letters.
    event.shiftKey && /^[a-z]/.test(key) && "shift",
  ];
  return [...modifiers.filter(Boolean), key].join("+");
}

/** @param {string} shortcut */
export function shortcutText(shortcut) {
  return shortcut
    .replace("escape", "esc")
    .replace(/\b[a-z]/g, (letter) => letter.toUpperCase())
    .replace("Mod+", IS_MAC ? "⌘" : tr("Ctrl+"))
    .replace("Shift+", "⇧");
}

/** @param {EventTarget | null} target */
export function isTyping(target) {
  return target instanceof Element && target.matches("textarea, input:not([type=checkbox])");
}

/**
 * @param {import("./types.js").Command} command
 * @param {boolean} isRepeat A held key or a double-click repeats only what is harmless to repeat.
 */
export function invoke(command, isRepeat) {
  if (command.repeats || (!isRepeat && (command.enabled?.() ?? true))) command.run();
}
