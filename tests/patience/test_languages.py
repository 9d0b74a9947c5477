"""The rules, the piles and the refusals in the reader's language."""

import json
import pickle
import re

import pytest

from decktop import patience
from decktop.core.language import LANGUAGES, MADE_UP, translated
from decktop.core.text import Text
from decktop.patience import shelves
from decktop.patience.design.choosing import with_options
from decktop.patience.library.designs import well_known
from decktop.patience.table.layout import layout
from tests.patience.designs import depot, design

ASPECTS = "takes", "gives", "tap", "reflexes"


def shown(name, language, **choices):
    text = with_options(Text(name, shelves.text_of(name).content), choices)
    return translated(layout(text.content), language)


@pytest.mark.parametrize("name", [*well_known(), *shelves.translated_whole()])
def test_a_well_known_game_has_no_english_word_but_its_name(name):
    found = shown(name, MADE_UP)
    menus = [each for each in found["options"] if not each["isSwitch"]]
    texts = [
        found["title"].partition(" (")[2],
        re.sub(r"<.*?>|&\w+;", "", found["rules"]["en"]),
        *(each["spoken"] for each in found["depots"] if not each["offTable"]),
        *(each["label"]["en"] for each in found["depots"] + found["readouts"] if each["label"]),
        *(option["label"] for option in found["options"]),
        *(label for each in menus for _, label in each["choices"]),
        *(each[key] for each in found["explanations"] for key in ASPECTS),
        *(reason["en"] for each in found["explanations"] for reason in each["refusals"]),
    ]
    assert re.findall("[A-Za-z]{2,}", " ".join(texts)) == []
    bold = shown(name, "en")["rules"]["en"].count("<strong>")
    assert {shown(name, each)["rules"]["en"].count("<strong>") for each in LANGUAGES} == {bold}


def test_house_rules_are_translated_in_the_title_and_the_rules():
    found = shown("pyramid", "de", passes="1", overlap=True)
    assert found["title"] == "Pyramid (ein Durchgang, überlappende Karten als Paar)"
    assert "Du darfst ihn <strong>einmal</strong> durchgehen." in found["rules"]["en"]


def test_another_game_keeps_all_its_english_rules_beside_translated_piles():
    found, english = shown("russian-solitaire", "fr"), shown("russian-solitaire", "en")
    assert found["rules"]["en"].startswith('<p lang="en">')
    assert found["rules"]["en"].replace(' lang="en"', "") == english["rules"]["en"]
    assert "colonne 1" in [each["spoken"] for each in found["depots"]]


def test_a_users_own_words_stay_as_typed():
    own = design(depot("left", label="Left"), name="Klondike (draw three)")
    found = translated(layout(json.dumps(own)), "de")
    assert found["title"] == "Klondike (draw three)"
    assert {"en": "Left"} in [each["label"] for each in found["depots"]]


@pytest.mark.parametrize(
    ("language", "reason"),
    [
        ("en", "Only an Ace can start this pile."),
        ("de", "Nur ein Ass darf diesen Stapel beginnen."),
        ("ja", "この山に最初に置けるのはエースだけです。"),
    ],
)
def test_a_refusal_names_its_card_in_the_language_even_after_a_job(language, reason):
    with pytest.raises(patience.IllegalMoveError) as refusal:
        patience.load("freecell").deal(1).play("foundation-1")
    assert translated(pickle.loads(pickle.dumps(refusal.value.reason)), language) == reason
