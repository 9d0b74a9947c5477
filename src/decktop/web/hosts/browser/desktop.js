/** Connects the desktop to the tables' worker, and follows that worker's news. */

import { button, h } from "../../common/dom.js";
import { rememberPlaying, showLastScreen, showScreen } from "../../desktop/screens.js";
import { tr } from "../../language/i18n.js";
import { joined } from "../../language/language.js";
import { useTransport } from "../../transport/transport.js";
import { workerTransport } from "../../transport/worker.js";
import { failureText, importFailure } from "./failures.js";
import { SITE, VERSION } from "./site.js";
import { askAboutSaving, tellSaved, warnOfStorage, warnUnsaved } from "./storage-notes.js";
import { readCopies, stopStoring, withStoredViews } from "./stored-views.js";
import { takeBack } from "./tab-lock.js";

/** Lets the first moves have the connection and the processor to themselves. */
const INSTALL_AFTER_MS = 1000;

/** @type {PromiseWithResolvers<void>} */
const ready = Promise.withResolvers();

/** @param {string} text @param {string} label @param {() => void} run */
function stop(text, label, run) {
  const choice = button(label, run, "default");
  stopStoring();
  showLastScreen(h("p", { role: "alert" }, text), h("div", { class: "screen-buttons" }, choice));
  choice.focus();
}

/** @param {() => void} takeOver */
export function offerTakeOver(takeOver) {
  stop(
    tr("Decktop is open in another tab, and plays in one at a time."),
    tr("Play Here"),
    takeOver,
  );
}

/** @param {import("./types.js").News} news @param {Worker} worker */
export function hear(news, worker) {
  if (news.kind === "ready") ready.resolve();
  else if (news.kind === "taken") offerTakeOver(takeBack);
  else if (news.kind === "saved") tellSaved();
  else if (news.kind === "no storage") warnUnsaved(news.reason);
  else if (news.kind === "unsaved")
    askAboutSaving(news.reason, (playsUnsaved) =>
      worker.postMessage({ kind: "save", playsUnsaved }),
    );
  else if (news.kind === "failed") {
    worker.terminate();
    const text = joined(
      tr("Decktop could not go on, but what it had saved is safe."),
      failureText(news.reason),
    );
    stop(text, tr("Try Again"), () => location.reload());
  }
}

/** Has the service worker fetch the whole site, or a newer version of it, for use offline. */
async function install() {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register(new URL("service-worker.js", SITE));
  serviceWorker.controller?.postMessage(VERSION);
  await registration.update();
}

/** @param {Worker} worker */
export async function startDesktop(worker) {
  const settings = readCopies();
  if (settings?.windows) rememberPlaying();
  else showScreen(...document.querySelectorAll(".plaque > :is(p, div)"));
  useTransport({
    ...withStoredViews(workerTransport(worker), ready.promise),
    can: { share: false, quit: false, folders: false, warmUp: false },
    signIn: async () => {},
  });
  warnOfStorage(!settings);
  document.body.classList.add("starting");
  ready.promise.then(() => {
    document.body.classList.remove("starting");
    // It fails offline, over plain http, and in some private windows.
    setTimeout(() => install().catch(() => {}), INSTALL_AFTER_MS);
  });
  await import("../../main.js").catch((error) =>
    hear({ kind: "failed", reason: importFailure(error) }, worker),
  );
}
