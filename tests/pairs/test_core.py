"""What the proof leaves out: that deals are fair, and that reading scores is exact."""

from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from decktop.pairs import core
from decktop.pairs import messages as m
from decktop.pairs.claims.search import small_pack
from decktop.pairs.model import Entry

ENTRIES = st.lists(st.builds(Entry, st.sampled_from("abc"), st.integers(0, 3), st.integers(0, 3)))


def test_every_order_of_cards_and_faces_comes_about_equally_often():
    model, _ = core.init(1, small_pack(2, 4))
    orders, faces = Counter(), Counter()
    for _ in range(12_000):
        model, _ = core.update(model, m.NewGame())
        orders[model.board.order] += 1
        faces[model.board.faces] += 1
    for counts in (orders, faces):
        assert len(counts) == 24
        assert all(410 < count < 590 for count in counts.values())


def test_the_deal_follows_from_the_seed():
    boards = [core.init(seed, small_pack(32, 200))[0].board for seed in (1, 1, 2)]
    assert boards[0] == boards[1] != boards[2]


def least(entries):
    return {
        source: tuple(min(e[part] for e in entries if e.key == source) for part in (1, 2))
        for source, _, _ in entries
    }


@given(ENTRIES, ENTRIES)
def test_a_read_takes_each_minimum_and_rewrites_only_a_file_that_is_behind(earlier, later):
    model, _ = core.init(1, small_pack(2, 2))
    model, _ = core.update(model, m.ScoresRead(model.scores.read_id, tuple(earlier)))
    model, _ = core.update(model, m.Reopened())
    model, requests = core.update(model, m.ScoresRead(model.scores.read_id, tuple(later)))
    assert model.scores.best == least(earlier + later)
    assert [each.best for each in requests] == [model.scores.best] * (
        model.scores.best != least(later)
    )
