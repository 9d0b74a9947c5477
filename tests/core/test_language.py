import pickle

from decktop.core.i18n import all_of, any_of, tr
from decktop.core.language import MADE_UP, capitalised, joined, translated
from decktop.core.playable import Refused


def test_a_message_is_english_until_it_is_translated_wherever_it_lies():
    data = {"said": [any_of(["1", "2", "3"])], "name": "1 or 2", "n": 2}
    assert data["said"] == ["1, 2 or 3"]
    assert translated(data, "de") == {"said": ["1, 2 oder 3"], "name": "1 or 2", "n": 2}
    assert translated(data, MADE_UP)["said"] == ["1, 2 ｏｄｅｒ 3"]
    assert translated(data, "../de") is data


def test_it_stays_a_message_in_an_error_and_through_a_pickle():
    error = pickle.loads(pickle.dumps(Refused(all_of(["a", "b"]))))
    assert translated(capitalised(str(error)), "fr") == "A et b"


def test_a_value_is_never_read_as_a_message():
    assert translated(all_of(["{last}", "{"]), "es") == "{last} y {"


def test_sentences_are_joined_as_each_language_does_it():
    both = joined([tr("A."), "", tr("B.")])
    assert (both, translated(both, "ja")) == ("A. B.", "A.B.")
