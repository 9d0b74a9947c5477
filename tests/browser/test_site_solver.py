"""The solver in the static site's second worker."""

import json

import pytest
from playwright.sync_api import expect

from decktop import patience
from decktop.core.jobs import complete
from decktop.patience import advice
from decktop.patience.studio import STARTER
from tests.patience.solver.test_solving import COUNTING

DAY = {"day": "2027-01-01"}
LEND_ASK = """async () => {
  const main = document.querySelector("script[src$='main.js']").src;
  window.ask = (await import(new URL("../../transport/requests.js", main))).ask;
}"""
WATCH = """() => {
  const [{ Memory }, post] = [WebAssembly, postMessage];
  self.seen = { mebibytes: [], answers: 0 };
  WebAssembly.Memory = function (limits) {
    seen.mebibytes.push(limits.maximum / 16);
    return new Memory(limits);
  };
  self.postMessage = (message) => post(message, void seen.answers++);
}"""
# The hint overtakes the first search. The last waits for it, unless it has been dropped.
OVERTAKE_AND_CANCEL = """async (day) => {
  const stop = new AbortController();
  const endless = ask("POST", "patience/endless/deals", day, stop.signal).catch(() => "stopped");
  const hint = await ask("POST", "patience/klondike/hint");
  stop.abort();
  return [hint.move, await endless, await ask("POST", "patience/golf/deals", day)];
}"""
# A read waits for any save that has begun.
END_ONCE_SAVED = """async () => {
  const done = (request) => new Promise((resolve) => (request.onsuccess = resolve));
  const { name } = (await indexedDB.databases()).find(({ name }) => name.endsWith("/cache"));
  const { result } = (await done(indexedDB.open(name))).target;
  await done(result.transaction("files").objectStore("files").count());
  self.postMessage = () => {};
  setTimeout(() => close());
}"""


def ask(desktop, method, path, body=None):
    return desktop.page.evaluate("(parts) => ask(...parts)", [method, path, body])


@pytest.mark.thorough
def test_the_second_worker_starts_when_needed_and_answers_as_the_library_does(visit, static_site):
    whole = static_site.files
    static_site.files = {path: each for path, each in whole.items() if "jobs-worker" not in path}
    desktop = visit(static_site).enter()
    page, golf = desktop.page, patience.catalogue()["golf"].read_text("utf-8")
    page.evaluate(LEND_ASK)
    for name, design in {"golf": golf, "endless": json.dumps(COUNTING)}.items():
        ask(desktop, "PUT", f"tables/patience/{name}", {"setup": {"design": design}})
    ask(desktop, "POST", "desktop/open", {"kind": "patience", "key": "klondike"})
    desktop.deal(2)
    assert len(page.workers) == 1

    desktop.button("Hint").click()
    expect(desktop.message).to_contain_text("could not be downloaded")
    static_site.files = whole
    with page.expect_worker() as started:
        desktop.api.post("patience/klondike/prepare").raise_for_status()
    (worker := started.value).evaluate(WATCH)

    daily = complete(advice.winnable_deal(golf, DAY["day"]))
    hint = patience.hint(patience.load("klondike").deal(2))
    assert page.evaluate(OVERTAKE_AND_CANCEL, DAY) == [hint, "stopped", daily]
    assert worker.evaluate("seen.answers") == 2

    page.keyboard.press("w")
    expect(desktop.message).to_contain_text("this game can be won")
    assert worker.evaluate("seen.mebibytes") == [64]


@pytest.mark.thorough
def test_what_was_learnt_of_a_design_outlives_the_second_worker(visit, static_site):
    desktop = visit(static_site, advised=True).enter()
    page, own = desktop.page, STARTER.read_text("utf-8")
    page.evaluate(LEND_ASK)
    ask(desktop, "PUT", "tables/patience/own", {"setup": {"design": own}})
    with page.expect_worker() as started:
        assert ask(desktop, "POST", "patience/own/prepare")["mustLearn"]
    ask(desktop, "POST", "patience/own/learn")
    started.value.evaluate(END_ONCE_SAVED)
    # The question that the dead worker was sent is refused, and the next starts another.
    page.evaluate("ask('POST', 'patience/own/prepare').catch(() => {})")
    assert not ask(desktop, "POST", "patience/own/prepare")["mustLearn"]
    assert page.workers[-1] is not started.value
