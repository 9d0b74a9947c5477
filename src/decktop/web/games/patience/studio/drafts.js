/** The drafts on the server, and keeping one saved as it is typed. */

import { wait } from "../../../common/dom.js";
import { ask, RETRY_MS, RequestError } from "../../../transport/requests.js";

/** @import { Listed } from "./types.js" */

/** @typedef {{text: string, title: string, design: string | null, after?: string}} Edit */

const PAUSE_MS = 300;

/** Where the browser keeps what a closing page had not yet saved. @param {string} id */
const stashKey = (id) => `decktop.draft.${id}`;

/** Fires "change" when a draft is saved. */
export const draftChanges = new EventTarget();

/** Reads a draft, with any typing that this browser was closed on. @param {string} id */
export async function readDraft(id) {
  const stash = JSON.parse(localStorage.getItem(stashKey(id)) ?? "null");
  const stored = await ask("GET", `studio/drafts/${encodeURIComponent(id)}`).catch((error) => {
    if (stash && error.status === 404) return { id, text: "" };
    throw error;
  });
  const draft = new Draft(stored);
  if (!stash) return draft;
  // Unless the stored text is one of that page's own, it is another writer's.
  if (![stash.sent, stash.text].includes(stored.text)) draft.savedAt = stash.after;
  draft.edit({ text: stash.text, title: stash.title, design: stash.design ?? draft.design });
  localStorage.removeItem(stashKey(id));
  return draft;
}

export class Draft {
  /** Why the latest text is not saved, if a try has failed. */
  trouble = "";
  #saved;
  /** The text last sent, which may have landed unanswered. @type {string | undefined} */
  #sent;
  /** Its key, for a page that stays open after all. */
  #stashed = "";
  #isSaving = false;
  #listener = (/** @type {boolean} */ _wasForked) => {};

  /** Makes a draft. One with no `savedAt` is stored when it is first edited. @param {{text: string} & Partial<Listed>} draft */
  constructor({ text, id = crypto.randomUUID(), title = "Untitled", savedAt, design = null }) {
    this.id = id;
    this.title = title;
    this.text = text;
    this.savedAt = savedAt;
    /** The id of the one of Your games that it is an edit of. */
    this.design = design;
    this.#saved = { text, title, design };
  }

  get isSaved() {
    const { text, title, design } = this.#saved;
    return (
      this.text === text && (!this.savedAt || (this.title === title && this.design === design))
    );
  }

  get isBlank() {
    return this.isSaved && !this.savedAt;
  }

  /** @param {(wasForked: boolean) => void} listener Told after each try at saving. */
  watch(listener) {
    this.#listener = listener;
  }

  /** @param {{text?: string, title?: string, design?: string | null}} change */
  edit(change) {
    Object.assign(this, change);
    this.#save();
  }

  /** Saves one request at a time, so that the latest text lands last, even after the window closes. */
  async #save() {
    if (this.#isSaving || this.isSaved) return;
    this.#isSaving = true;
    addEventListener("beforeunload", this.#stash);
    // An edit that got no answer may have landed. Until that is known, a later one would seem to
    // clash with it.
    let unanswered = null;
    while (unanswered || !this.isSaved) {
      await wait(this.trouble ? RETRY_MS : PAUSE_MS);
      /** @type {Edit} */
      const edit = unanswered ?? this.#edit();
      [this.#sent, unanswered] = [edit.text, null];
      try {
        const { id, savedAt } = await ask("PUT", `studio/drafts/${this.id}`, edit);
        const wasForked = id !== this.id;
        Object.assign(this, { id, savedAt, trouble: "" });
        this.#saved = edit;
        this.#listener(wasForked);
        draftChanges.dispatchEvent(new Event("change"));
      } catch (error) {
        if (!(error instanceof RequestError)) throw error;
        if (!error.status) unanswered = edit;
        this.trouble = error.message;
        this.#listener(false);
      }
    }
    removeEventListener("beforeunload", this.#stash);
    this.#isSaving = false;
    if (this.#stashed) localStorage.removeItem(this.#stashed);
    this.#stashed = this.trouble = "";
    this.#listener(false);
  }

  #edit() {
    return { text: this.text, title: this.title, design: this.design, after: this.savedAt };
  }

  /** Stashes unsaved text as the page closes. If saving is failing, the browser asks first. @param {Event} event */
  #stash = (event) => {
    if (this.trouble) event.preventDefault();
    try {
      this.#stashed = stashKey(this.id);
      localStorage.setItem(this.#stashed, JSON.stringify({ ...this.#edit(), sent: this.#sent }));
    } catch {
      event.preventDefault();
    }
  };
}
