/** The reader's own language, from those in which a text is given. */

/** @param {Record<string, string>} wording By language code; "en" is always there. */
export function inMyLanguage(wording) {
  const codes = Object.keys(wording);
  for (const wanted of navigator.languages.map((code) => code.toLowerCase())) {
    const [language] = wanted.split("-");
    const code =
      codes.find((each) => each.toLowerCase() === wanted) ??
      codes.find((each) => each.toLowerCase().split("-")[0] === language);
    if (code) return wording[code];
  }
  return wording.en;
}
