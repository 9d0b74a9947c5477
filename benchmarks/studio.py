"""From a key in the studio to the painted letter, and to the painted table.

Run `./check` once first: this needs its Playwright and Chromium.
"""

import statistics

from playwright.sync_api import sync_playwright

from benchmarks.serving import scratch_server
from decktop import patience
from decktop.patience.studio import STARTER
from tests.browser.desktop import Desktop
from tests.chromium import launch

KEYS = 20

# Types at the end of the game's name, which reaches the title bar along with the new table.
WATCH = """(area) => {
  const at = area.value.indexOf('"', area.value.indexOf('"name": "') + 9);
  area.focus();
  area.setSelectionRange(at, at);
  window.painted = [[], []];
  let pressed = 0;
  const note = (times) => {
    const [start, channel] = [pressed, new MessageChannel()];
    channel.port1.onmessage = () => times.push(performance.now() - start);
    requestAnimationFrame(() => channel.port2.postMessage(0));
  };
  area.onkeydown = (event) => { pressed = event.timeStamp; };
  area.oninput = () => note(painted[0]);
  window.observer?.disconnect();
  window.observer = new MutationObserver(() => note(painted[1]));
  observer.observe(document.querySelector(".front .title-bar h2"), { childList: true });
}"""


def typed(desktop: Desktop, text: str) -> list[list[float]]:
    page, area = desktop.page, desktop.front.get_by_role("textbox", name="Design")
    area.evaluate("(a, text) => { a.value = text; a.dispatchEvent(new Event('input')); }", text)
    page.wait_for_timeout(3000)
    area.evaluate(WATCH)
    for count in range(1, KEYS + 1):
        page.keyboard.press("x")
        page.wait_for_function("(count) => painted[1].length >= count", arg=count)
    return list(page.evaluate("painted"))


def main() -> None:
    games = ("gaps", "spider-four-suits", "pyramid")
    texts = {"the starter": STARTER.read_text("utf-8")}
    texts |= {game: patience.catalogue()[game].read_text("utf-8") for game in games}
    texts["5,000 lines"] = texts["the starter"] + f"// {'a long comment ' * 3}\n" * 5000
    with scratch_server() as server, sync_playwright() as playwright:
        context = launch(playwright).new_context(viewport={"width": 1440, "height": 900})
        desktop = Desktop(context.new_page(), server.start().link).enter()
        desktop.open("patience-studio", "starter")
        for name, text in texts.items():
            letter, table = typed(desktop, text)
            print(
                f"{name}: letter median {statistics.median(letter):.0f} ms;"
                f" table median {statistics.median(table):.0f} ms, most {max(table):.0f}"
            )


if __name__ == "__main__":
    main()
