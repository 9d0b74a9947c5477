/** The reader's language, and messages in it. It is settled when the page loads. */

/** Each in its own words. `core/language.py` names them too. @type {Record<string, string>} */
export const LANGUAGES = {
  en: "English",
  de: "Deutsch",
  es: "Español",
  fr: "Français",
  pt: "Português",
  ja: "日本語",
};
/** German in full-width letters, in which any word that was not marked stands out. */
const MADE_UP = "qaa";
const STORED = "decktop.language";
const PLACEHOLDER = /\{(\w+)\}/g;

/** @param {string} code Such as "pt-BR". */
const languageOf = (code) => code.toLowerCase().split("-")[0];

/** Gives the language that was chosen in this browser, or "" to follow the browser's own. */
export function chosenLanguage() {
  try {
    return localStorage.getItem(STORED) ?? "";
  } catch {
    return ""; // a worker, or a frame that may not store
  }
}

/** Keeps a choice, and loads the page again in it. @param {string} code */
export function chooseLanguage(code) {
  if (code) localStorage.setItem(STORED, code);
  else localStorage.removeItem(STORED);
  location.reload();
}

const wanted = () => [chosenLanguage(), ...(globalThis.navigator?.languages ?? [])].filter(Boolean);

export const language =
  wanted()
    .map(languageOf)
    .find((code) => Object.hasOwn(LANGUAGES, code) || code === MADE_UP) ?? "en";
const source = language === MADE_UP ? "de" : language;

/** For `Intl`: the language, as the reader's country writes it. */
export const locale =
  globalThis.navigator?.languages?.find((code) => languageOf(code) === source) ?? source;
const [NUMBERS, PLURALS] = [new Intl.NumberFormat(locale), new Intl.PluralRules(locale)];

/** Adds a language for the host's messages to a route's path, unless it names one. @param {string} path */
export function withLanguage(path, code = language) {
  const isSettled = (code === "en" && language === "en") || /[?&]language=/.test(path);
  return isSettled ? path : `${path}${path.includes("?") ? "&" : "?"}language=${code}`;
}

/** Picks from a text that a design or a host gives in several languages. @param {Record<string, string>} wording By language code; "en" is always there. */
export function inMyLanguage(wording) {
  const codes = Object.keys(wording);
  for (const want of wanted()) {
    const code =
      codes.find((each) => each.toLowerCase() === want.toLowerCase()) ??
      codes.find((each) => languageOf(each) === languageOf(want));
    if (code) return wording[code];
    if (languageOf(want) === language) break;
  }
  return wording.en;
}

/** A number is written as the reader writes it, so give a deal's as a string. @typedef {Record<string, string | number>} Values */

/** @param {string | number} value */
const written = (value) => (typeof value === "number" ? NUMBERS.format(value) : value);

/** @param {string} text @param {Values} values */
function filled(text, values) {
  return text.replace(PLACEHOLDER, (whole, name) => written(values[name] ?? whole));
}

/**
 * Fills a message with elements as well as text, for `h` or `append`.
 * @template T @param {string} text Translated, but not filled. @param {Record<string, T | string | number>} values
 * @returns {(T | string)[]}
 */
export function withParts(text, values) {
  return text.split(PLACEHOLDER).map((piece, n) => {
    const value = n % 2 ? values[piece] : piece;
    return typeof value === "number" ? written(value) : value;
  });
}

/** Words a list as "a, b and c", or with "or". @param {string[]} items @param {"conjunction" | "disjunction"} type */
export function listed(items, type = "conjunction") {
  return widened(new Intl.ListFormat(source === "en" ? "en-GB" : locale, { type }).format(items));
}

/** Runs whole sentences together, leaving out the empty ones. @param {...(string | false | null | undefined)} sentences */
export function joined(...sentences) {
  return sentences.filter(Boolean).join(language === "ja" ? "" : " ");
}

/** Puts text that `Intl` wrote into the made-up language too. @param {string} text */
export function widened(text) {
  if (language !== MADE_UP) return text;
  return text.replace(/\{\w+\}|[a-z]/gi, (found) =>
    found.length > 1 ? found : String.fromCharCode(found.charCodeAt(0) + 0xfee0),
  );
}

/** Loads the translations in the folder `locale` beside a module. Without them it is English. @param {string} moduleUrl */
export async function loadCatalogue(moduleUrl) {
  const address = new URL(`locale/${source}.js`, moduleUrl).href;
  /** @type {Map<string, any>} */
  const messages = new Map(
    source === "en" ? [] : (await import(address).catch(() => ({}))).default,
  );
  /** @param {string | undefined} found @param {string} english @param {Values} values */
  const worded = (found, english, values) => filled(found ? widened(found) : english, values);
  return {
    /** @param {string} text @param {Values} values */
    tr: (text, values = {}) => worded(messages.get(text), text, values),
    /** Words a message by a count, which is its value `{n}`. @param {string} one @param {string} many @param {number} n @param {Values} values */
    ntr(one, many, n, values = {}) {
      const forms = messages.get(one);
      const found = forms?.[PLURALS.select(n)] ?? forms?.other;
      return worded(found, n === 1 ? one : many, { n, ...values });
    },
    /** Words a message that is the same in English as one that means something else. @param {string} context @param {string} text @param {Values} values */
    ptr: (context, text, values = {}) =>
      worded(messages.get(`${context}\x04${text}`), text, values),
  };
}
