"""Playing Make 24. The daily hand of a date that the test sets gives known cards."""

import re
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from decktop import make24
from decktop.make24.deck import daily_hand
from decktop.make24.hand import Hand, value_of

SIGN_NAMES = {"+": "plus", "-": "minus", "*": "times", "/": "divided by"}


class Game:
    def __init__(self, desktop):
        self.desktop, self.page = desktop, desktop.page
        self.places = self.page.get_by_role("group", name="Cards").get_by_role("button")
        self.working = self.page.get_by_role("list", name="Calculation").get_by_role("listitem")
        desktop.button("Make 24").click()
        expect(desktop.message).to_contain_text("Choose a card")

    @property
    def cards(self):
        return self.desktop.api.get("tables/make24/own").json()["view"]["cards"]

    def daily(self, suits):
        days = (date(2030, 1, 1) + timedelta(n) for n in range(999))
        day = next(day for day in days if suits([value_of(card) for card in daily_hand(day)]))
        self.page.evaluate("(noon) => hook.pretend(noon)", f"{day}T12:00")
        self.desktop.button("Daily").click()
        expect(self.desktop.fact("Hand")).to_contain_text("Daily")
        return [value_of(card) for card in daily_hand(day)]

    def merge(self, first, operator, second, press="click"):
        for target in (
            self.places.nth(first),
            self.desktop.button(SIGN_NAMES[operator]),
            self.places.nth(second),
        ):
            getattr(target, press)()

    def steps(self):
        hand = Hand(0, tuple(self.cards))
        while not hand.outcome:
            hand = hand.merged(hand.best_merge())
        return [(merge.first, merge.operator, merge.second) for merge in hand.merges]

    def type_solution(self):
        self.page.keyboard.type(f"{make24.solutions(map(value_of, self.cards))[0]}\n")


@pytest.fixture
def game(desktop):
    return Game(desktop)


@pytest.mark.parametrize(
    ("screen", "press"), [("animated_desktop", "click"), ("phone", "tap")], indirect=["screen"]
)
def test_normal_mode_is_won_and_its_score_is_kept(screen, press):
    desktop, game = screen, Game(screen)
    upcoming = re.search(
        "Next card: (.*?)\\.", desktop.front.locator(".deck").get_attribute("aria-label")
    )[1]
    for step in game.steps():
        game.merge(*step, press)
    expect(desktop.message).to_contain_text("That makes 24! One point.")
    expect(game.working).to_have_count(3)
    expect(game.working.last).to_contain_text("= 24")
    desktop.button("Solutions").click()
    solutions = make24.solutions(map(value_of, game.cards))
    expect(game.page.get_by_role("dialog").get_by_role("listitem")).to_have_count(len(solutions))
    desktop.button("OK").click()
    desktop.button("Next Hand").click()
    expect(game.places.first).to_have_attribute("aria-label", re.compile(upcoming))
    game.page.reload()
    expect(desktop.fact("Score")).to_have_text("1")


def test_the_instructions_lead_through_a_merge_and_fractions_are_exact(desktop, game):
    first, second, *_ = game.daily(lambda cards: cards[:2] == [3, 7])
    game.places.nth(0).click()
    expect(desktop.message).to_contain_text("Now choose +")
    desktop.button("divided by").click()
    expect(game.working).to_have_text([f"{first} ÷ …"])
    expect(desktop.message).to_contain_text("second card")
    game.places.nth(1).click()
    expect(game.places.nth(1)).to_have_attribute("aria-label", "3/7")
    expect(game.working).to_have_text([f"{first} ÷ {second} = 3/7"])
    desktop.button("Undo").click()
    expect(game.places.nth(1)).to_have_attribute("aria-label", re.compile("Seven of"))


def test_dividing_by_zero_changes_nothing(desktop, game):
    game.daily(lambda cards: cards[0] == cards[1])
    game.merge(0, "-", 1)
    game.merge(2, "/", 1)
    expect(desktop.message).to_contain_text("Nothing can be divided by zero")
    expect(game.places.nth(1)).to_have_attribute("aria-label", "0")
    expect(game.places.nth(2)).not_to_have_attribute("aria-label", "Empty")


def test_a_hand_is_won_with_the_arrow_keys(desktop, game):
    def choose(place):
        for _ in range(4):
            game.page.keyboard.press("ArrowRight")
            if game.places.nth(place).evaluate("(card) => card === document.activeElement"):
                break
        game.page.keyboard.press("Enter")

    for count, (first, operator, second) in enumerate(game.steps(), 1):
        choose(first)
        game.page.keyboard.press(operator)
        choose(second)
        expect(game.working.nth(count - 1)).to_contain_text("=")
    expect(desktop.fact("Score")).to_have_text("1")


def test_a_typed_expression_is_checked(desktop, game):
    game.page.keyboard.type("24\n")
    expect(desktop.message).to_contain_text("There is no 24 among the cards")
    game.page.get_by_label("Expression").fill("")
    game.type_solution()
    expect(desktop.fact("Score")).to_have_text("1")
    game.page.keyboard.press("Enter")
    expect(desktop.message).to_contain_text("Choose a card")
    expect(game.page.get_by_label("Expression")).to_have_value("")


def test_a_hint_lights_a_step_and_costs_the_point(desktop, game):
    desktop.button("Hint").click()
    expect(desktop.front.locator(".hinted")).to_have_count(3)
    game.type_solution()
    expect(desktop.message).to_contain_text("A hinted hand scores no point")
    expect(desktop.fact("Score")).to_have_text("0")


def test_no_solution_can_be_called_among_all_hands(desktop, game):
    game.page.get_by_label("Hands to deal").select_option("All hands")
    expect(desktop.fact("Hand")).to_have_text("?")
    is_solvable = bool(make24.solutions(map(value_of, game.cards)))
    desktop.button("No Solution").click()
    expect(desktop.message).to_contain_text("It can be done" if is_solvable else "Right")


def test_limited_time_mode_is_played_to_the_end(host, desktop, game):
    game.page.keyboard.press("l")
    expect(desktop.fact("Time")).to_have_text(re.compile("02:00|01:5"))
    game.type_solution()
    expect(desktop.fact("Score")).to_have_text("1")
    game.page.keyboard.press("Enter")
    expect(desktop.message).to_contain_text("Choose a card")

    host.now_ms += 60_000
    game.page.keyboard.press("Escape")
    expect(desktop.front.locator(".game-frame")).to_be_hidden()
    desktop.wait_for_clock("make24/own", is_running=False)
    host.now_ms += 600_000
    game.page.reload()
    expect(desktop.fact("Time")).to_have_text(re.compile("01:00|00:[45]"))
    desktop.wait_for_clock("make24/own", is_running=True)

    host.now_ms += 60_000
    game.type_solution()
    result = game.page.get_by_role("dialog")
    expect(result).to_contain_text("You scored 1 point. That is your best yet!")
    expect(result.locator("[aria-current]")).to_contain_text(str(date.today().year))
    assert desktop.serious_axe_findings() == []
    desktop.button("OK").click()
    expect(desktop.fact("Time")).to_have_text("00:00")
    expect(game.places.first).to_be_disabled()
    assert desktop.serious_axe_findings() == []
    desktop.button("Normal Mode").click()
    expect(desktop.fact("Time")).to_be_hidden()
    expect(desktop.fact("Score")).to_have_text("0")
    assert desktop.serious_axe_findings() == []


def test_an_answer_keeps_its_first_key_whatever_that_is(game):
    for text in ("T+4", "t+4", "[3+1]", "-(A-K)"):
        game.page.keyboard.type(text)
        field = game.page.get_by_label("Expression")
        expect(field).to_have_value(text)
        field.fill("")
        field.press("ArrowUp")


def test_a_round_that_is_switched_off_is_set_aside_with_its_score_and_time(host, game):
    desktop, timed = game.desktop, game.page.get_by_label("Limited Time")
    timed.click()
    expect(desktop.fact("Time")).to_have_text("02:00")
    host.now_ms += 30_000
    game.type_solution()
    expect(desktop.fact("Score")).to_have_text("1")
    timed.click()
    expect(desktop.message).to_contain_text("timed round is kept in File > Games Set Aside")
    host.now_ms += 200_000
    desktop.choose("File", "Games Set Aside")
    expect(desktop.front.get_by_role("listitem")).to_contain_text("timed round, score 1")
    desktop.button("Resume").click()
    expect(timed).to_be_checked()
    expect(desktop.fact("Score")).to_have_text("1")
    expect(desktop.fact("Time")).to_have_text(re.compile("01:(30|2)"))
