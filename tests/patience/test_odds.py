import pytest

from decktop import patience
from decktop.core.intervals import wilson, winnability
from decktop.patience.odds import Measurement, measured
from decktop.patience.solver.learnt import digest_of


@pytest.mark.parametrize(
    ("won", "deals", "label"),
    [
        (90, 100, "nearly always"),
        (89, 100, "often"),
        (17, 100, "sometimes"),
        (385, 5000, "rarely"),
        (0, 50, "rarely"),
        (5, 10, None),
        (0, 0, None),
    ],
)
def test_the_label_goes_by_good_play_if_the_sample_supports_one(won, deals, label):
    assert Measurement("", 20, True, deals, won, won=100).label == label


def test_each_figure_has_the_interval_of_its_own_sample():
    listed = Measurement("", 20, True, 900, 150, won=70, lost=20, unknown=10).as_json()
    assert listed["measured"] == {"won": 70, "lost": 20, "unknown": 10}
    assert listed["odds"]["interval"] == list(wilson(150, 900))
    assert listed["odds"]["winnable"] == list(winnability(70, 20, 10))


def test_every_design_was_measured_with_the_rules_that_it_has_now():
    digests = {name: digest_of(patience.load(name)._rules) for name in patience.catalogue()}
    kept = {name: each.rules for name, each in measured().items()}
    assert kept == digests, "run python tools/measure_catalogue.py"
