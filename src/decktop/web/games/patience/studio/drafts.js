/** The drafts on the server, and keeping one saved as it is typed. */

import { RETRY_MS } from "../../../common/line.js";
import { API, ask, ServerError } from "../../../common/server.js";

/** @typedef {import("./types.js").Listed} Listed */

/** What a browser lets a closing page send. */
const PARTING_BYTES = 60_000;

/** Fires "change" when a draft is saved. */
export const drawer = new EventTarget();

/** @returns {Promise<Listed[]>} */
export function listDrafts() {
  return ask("GET", "studio/drafts");
}

/** @param {string} id @returns {Promise<Listed & {text: string}>} */
export function readDraft(id) {
  return ask("GET", `studio/drafts/${encodeURIComponent(id)}`);
}

/** @param {string} id */
export function deleteDraft(id) {
  return ask("DELETE", `studio/drafts/${id}`);
}

export class Draft {
  /** Why the latest text is not saved, if a try has failed. */
  trouble = "";
  #saved;
  #isSaving = false;
  #listener = (/** @type {boolean} */ _wasForked) => {};

  /** One with no `savedAt` is stored when it is first edited. @param {{text: string} & Partial<Listed>} draft */
  constructor({ text, id = crypto.randomUUID(), title = "Untitled", savedAt }) {
    this.id = id;
    this.title = title;
    this.text = text;
    this.savedAt = savedAt;
    this.#saved = { text, title };
  }

  get isSaved() {
    return this.text === this.#saved.text && (!this.savedAt || this.title === this.#saved.title);
  }

  /** @param {(wasForked: boolean) => void} listener Told after each try at saving. */
  watch(listener) {
    this.#listener = listener;
  }

  /** @param {{text?: string, title?: string}} change */
  edit(change) {
    Object.assign(this, change);
    this.#save();
  }

  /** One request at a time, so that the latest text lands last. It outlasts the draft's window. */
  async #save() {
    if (this.#isSaving || this.isSaved) return;
    this.#isSaving = true;
    addEventListener("beforeunload", this.#part);
    while (!this.isSaved) {
      const edit = this.#edit();
      try {
        const { id, savedAt } = await ask("PUT", `studio/drafts/${this.id}`, edit);
        const wasForked = id !== this.id;
        Object.assign(this, { id, savedAt, trouble: "" });
        this.#saved = edit;
        this.#listener(wasForked);
        drawer.dispatchEvent(new Event("change"));
      } catch (error) {
        if (!(error instanceof ServerError)) throw error;
        this.trouble = error.message;
        this.#listener(false);
        await new Promise((resume) => setTimeout(resume, RETRY_MS));
      }
    }
    removeEventListener("beforeunload", this.#part);
    this.#isSaving = false;
    this.trouble = "";
    this.#listener(false);
  }

  #edit() {
    return { text: this.text, title: this.title, after: this.savedAt };
  }

  /** The page is closing on unsaved text: sends it if it can, or else has the browser ask. @param {Event} event */
  #part = (event) => {
    const body = new Blob([JSON.stringify(this.#edit())], { type: "application/json" });
    if (this.trouble || body.size > PARTING_BYTES) return event.preventDefault();
    const url = new URL(`studio/drafts/${this.id}`, API);
    fetch(url, { method: "PUT", body, keepalive: true }).catch(() => {});
  };
}
