"""Lists, plays and searches moves in a compiled design, with no reductions."""

from decktop.patience.solver.compiled import Compiled, Purpose, Search, move_text
from decktop.patience.solver.faces import face_of
from decktop.patience.solver.kernel import codes, depth_first
from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel.cards import face
from decktop.patience.solver.kernel.line import begin_line
from decktop.patience.solver.kernel.listing import list_moves
from decktop.patience.solver.kernel.lists import WORDS
from decktop.patience.solver.kernel.playing import Log, status
from decktop.patience.solver.kernel.shortening import play_into
from decktop.patience.solver.traits import traits_of
from decktop.wasm.subset import align_down


def offer(b, out):
    """Writes each legal move, and then its entry in the log."""
    count = 0
    moves = out + (1 << 19)
    for place in range(moves, list_moves(b, moves), 8):
        WORDS[out, 2 * count] = WORDS[place, 0]
        Log.next = out + 16 * count + 8
        Log.end = Log.next + 8
        count += play_into(b + D.BOARD, b, WORDS[place, 0])
    Log.next = 0
    return count


def make(b, move):
    play_into(b, b, move)


def judge(b):
    return status(b)


def face_of_card(card):
    return face(card)


def decide(b, end, effort):
    """The depth-first search alone, which compiles in half the time of the solver."""
    if status(b) != codes.PLAYING:
        return status(b)
    area = begin_line(b, end)
    depth_first.start(area, align_down(end - area, codes.AREA_UNIT))
    return depth_first.search(effort)


PROBING = Purpose(frozenset(), (offer, make, judge, face_of_card))
DECIDING = Purpose(frozenset(), (decide,))


class Probe:
    def __init__(self, board):
        self.rules = board.rules
        self.compiled = Compiled(board.rules, traits_of(board), PROBING)
        self.search = Search(self.compiled, 2**23)
        self.sandbox, self.b = self.search.sandbox, self.search.board_address
        self.search.load(board)
        cards = range(self.compiled.values["CARD_IDS"])
        has_twins = self.compiled.traits.has_twins
        self._faces = [self.sandbox.call(face_of_card, n) for n in cards] if has_twins else cards

    def moves(self):
        if self.sandbox.call(judge, self.b) != codes.PLAYING:
            return {}
        out = self.b + 2**20
        count = self.sandbox.call(offer, self.b, out)
        words = self.sandbox.words(out, 2 * count)
        texts = [move_text(self.rules, words[2 * n + 1]) for n in range(count)]
        assert len(set(texts)) == count
        return {text: words[2 * n] for n, text in enumerate(texts)}

    def play(self, move):
        self.sandbox.call(make, self.b, move)

    def has_won(self):
        return self.sandbox.call(judge, self.b) == codes.WON

    def matches(self, board):
        values = self.compiled.values
        memory = memoryview(self.sandbox.instance.read(self.b, values["BOARD"]))

        def array(name):
            return memory[values[name].offset :].cast({1: "B", 2: "H", 8: "q"}[values[name].width])

        names = "TOP", "SIZE", "HIDDEN", "ORIGIN", "BELOW", "COUNTERS"
        tops, sizes, hidden, origins, below, counters = map(array, names)
        for depot, pile in enumerate(board.piles):
            card = tops[depot]
            assert sizes[depot] == len(pile), self.rules.depots[depot].name
            for expected in reversed(pile):
                assert self._faces[card] == face_of(expected)
                assert (values["HIDES"] and hidden[card]) != expected.face_up
                if values["KEEPS_ORIGINS"]:
                    origin = len(board.piles) if expected.origin is None else expected.origin
                    assert origins[card] == origin
                card = below[card]
        assert counters[2 : 2 + len(board.state)].tolist() == board.state
        return True
