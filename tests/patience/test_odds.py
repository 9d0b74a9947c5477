import pytest

from decktop.core.intervals import wilson, winnability
from decktop.patience.odds import Measurement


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
