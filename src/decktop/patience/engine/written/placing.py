"""Decides which pile each written card lies in."""

from collections import Counter
from itertools import pairwise

from decktop.core.errors import quoted
from decktop.patience.cards import FACES, RANK_LETTERS
from decktop.patience.design.rules import Depot
from decktop.patience.engine.usual_deal import UsualDeal, in_rows
from decktop.patience.engine.written.lines import Bare, Lines, Named
from decktop.patience.engine.written.words import BoardError, Word
from decktop.patience.i18n import ntr, tr

Piles = dict[int, list[Word]]
"""By depot. One that the text does not mention is absent."""
_Stacks = list[list[Word]]


class RowsOrPiles(BoardError):
    """The lines make a board whichever way they are read."""


def place_named(usual: UsualDeal, lines: Lines, piles: Piles) -> None:
    """Fills the piles that have names. Raises `BoardError`."""
    spare = usual.pack - Counter(word.face for word in lines.cards)
    is_exact = lines.setting("exact") == "true"
    for named in lines.named:
        for depot, words in _shared_out(usual, named):
            if piles.get(depot.index) and words:
                raise BoardError(tr("{pile} is given twice.", pile=quoted(depot.name)), named.line)
            is_top = len(words) == 1 and depot.type == "Foundation" and not is_exact
            whole = _built_up(depot, words[0], lines, spare) if is_top else words
            piles[depot.index] = whole or piles.get(depot.index, [])


def _cards(words: list[Word]) -> list[Word]:
    return [word for word in words if word.face]


def _shared_out(usual: UsualDeal, named: Named) -> list[tuple[Depot, list[Word]]]:
    depots, cards = named.depots, _cards(named.words)
    if depots[0].type == "Stock":
        # Other programs list a talon in the order in which it is dealt.
        is_talon = named.label.lower() == "talon" and named.label != depots[0].name
        if is_talon or len(depots) == 1:
            return [(depots[0], cards[::-1] if is_talon else cards)]
    if len(depots) == 1:
        return [(depots[0], cards)]
    stacks = [_cards([word]) for word in named.words]
    if depots[0].type == "Foundation":
        if len(cards) > len(depots) or max(usual.pack.values()) == 1:
            stacks = _in_runs(stacks)
        stacks = _by_suit(stacks, depots)
    if len(stacks) > len(depots):
        stacks = [stack for stack in stacks if stack]
    if len(stacks) > len(depots):
        reason = ntr(
            "{name} has room for {n} card. For longer piles, give each a line of its own.",
            "{name} has room for {n} cards. For longer piles, give each a line of its own.",
            len(depots),
            name=quoted(named.label),
        )
        raise BoardError(reason, named.line)
    return list(zip(depots, stacks + [[]] * len(depots), strict=False))


def _in_runs(singles: _Stacks) -> _Stacks:
    """Stacks up the foundations' cards, where all of them are listed."""
    stacks: _Stacks = []
    for single in singles:
        follows = (s for s in stacks if s and _is_next(s[-1], single[0]))
        if single and (stack := next(follows, None)):
            stack += single
        else:
            stacks.append(single)
    return stacks


def _is_next(lower: Word, upper: Word) -> bool:
    if upper.is_built or not {lower.face, upper.face} <= FACES.keys():
        return False
    rank, suit = FACES[lower.face]
    return FACES[upper.face] == (rank % 13 + 1, suit)


def _by_suit(stacks: _Stacks, depots: list[Depot]) -> _Stacks:
    """Puts each stack on a foundation of its suit, if the foundations have suits."""
    if any(depot.accept.suit_is is None for depot in depots):
        return stacks
    waiting, placed = [stack for stack in stacks if stack], []
    for depot in depots:
        suits = [FACES.get(stack[-1].face, (0, None))[1] for stack in waiting]
        suit = depot.accept.suit_is
        placed.append(waiting.pop(suits.index(suit)) if suit in suits else [])
    return stacks if waiting else placed


def _built_up(depot: Depot, top: Word, lines: Lines, spare: Counter[str]) -> list[Word]:
    """Adds the cards that must lie under a foundation's top one, and takes them from `spare`."""
    accept, build = depot.accept, depot.accept.order.build
    if top.face not in FACES or top.face == "XJ":
        return [top]
    seeds = (s.value for s in lines.settings if (s.key, s.name) == ("seeds", depot.name))
    seed, suit = max(0, RANK_LETTERS.find(next(seeds, ""))) or accept.seed, top.face[1]
    if accept.min_count == len(RANK_LETTERS) - 1:
        ranks = list(range(accept.min_count, 0, -1))
    elif seed and build and len(build.steps) == 1 and accept.order.suit == "Same":
        ranks = [1 + (seed - 1 + n * build.steps[0]) % 13 for n in range(13)]
        rank = FACES[top.face][0]
        ranks = ranks[: ranks.index(rank) + 1] if rank in ranks else [rank]
    else:
        return [top]
    run = [top._replace(face=RANK_LETTERS[rank] + suit) for rank in ranks]
    under = Counter(word.face for word in run if word.face != top.face)
    if not top.is_built and not under <= spare:
        return [top]
    spare -= under
    return run


def _main_depots(usual: UsualDeal, piles: Piles) -> list[Depot]:
    """Lists the piles that lines without a name are for."""
    free = [d for d in usual.rules.in_reach if d.index not in piles and d.index not in usual.stocks]
    tableau = [depot for depot in free if depot.type == "Tableau"]
    dealt = [depot for depot in free if usual.piles[depot.index] and depot.index not in usual.fixed]
    return tableau if any(usual.piles[depot.index] for depot in tableau) or not dealt else dealt


def place_bare(usual: UsualDeal, lines: Lines, way: str | None, piles: Piles) -> None:
    """Fills the tableau from lines without names, as "piles" or "rows". Raises `BoardError`."""
    bare, headed = lines.bare, [depot for depot in lines.headings if depot.index not in piles]
    depots, way = (headed, "rows") if headed else (_main_depots(usual, piles), way)
    if not bare:
        return
    if not depots:
        reason = tr("Begin this line with the name of its pile, and a colon.")
        raise BoardError(reason, bare[0].line)
    sizes = [len(usual.piles[depot.index]) for depot in depots]
    if max(sizes) == 1 and not headed and (singles := _as_singles(usual, bare, depots)):
        piles |= singles
        return
    way = "piles" if any(line.is_pile for line in bare) else way
    as_piles = _as_piles(bare, sizes, way == "piles") if way != "rows" else None
    as_rows = _as_rows(bare, sizes, way == "rows") if way != "piles" else None
    readings = [each for each in (as_piles, as_rows) if each]
    readings = [each for each in readings if list(map(len, each)) == sizes] or readings
    if not readings:
        raise _misfit(bare, depots, is_grid=max(sizes) == 1 and depots[0].fan == "None")
    if readings[0] != readings[-1]:
        reason = tr(
            "Each line could be a pile, or a row across the table. "
            'Add the line "lines = piles" or "lines = rows".'
        )
        raise RowsOrPiles(reason)
    piles |= {depot.index: stack for depot, stack in zip(depots, readings[0], strict=True)}


def _misfit(bare: list[Bare], depots: list[Depot], is_grid: bool) -> BoardError:
    if is_grid:
        reason = tr(
            "Places on the table: {places}. In the text: {found}. Write -- for an empty place.",
            places=len(depots),
            found=sum(len(line.words) for line in bare),
        )
        return BoardError(reason)
    reason = tr(
        "Piles to fill: {piles}. Lines of cards: {lines}. Give each pile a line, or write the "
        "rows as they lie on the table. Write -- for an empty pile, or for a gap in a row.",
        piles=len(depots),
        lines=len(bare),
    )
    return BoardError(reason)


def _as_singles(usual: UsualDeal, bare: list[Bare], depots: list[Depot]) -> Piles | None:
    """Reads one card or gap for each place, as the table's rows are read."""
    rows, words = in_rows(depots), [word for line in bare for word in line.words or [Word("")]]
    if len(words) != len(depots) and len(bare) == len(rows) and _has_cells(bare):
        first, words = min(word.cell for word in words), []
        for line, row in zip(bare, rows, strict=True):
            by_cell = {word.cell - first: word for word in line.words}
            if len(by_cell) < len(line.words) or max(by_cell, default=0) >= len(row):
                return None
            words += [by_cell.get(n, Word("")) for n in range(len(row))]
    if len(words) != len(depots):
        return None
    if len(_cards(words)) == usual.pack.total():  # as first laid out, before the Aces are lifted
        aside = (pile for n, pile in usual.fixed.items() if usual.rules.depots[n].off_table)
        lifted = {card.text.upper() for pile in aside for card in pile}
        words = [Word("") if word.face in lifted else word for word in words]
    places = (depot.index for row in rows for depot in row)
    return {place: _cards([word]) for place, word in zip(places, words, strict=True)}


def _as_piles(bare: list[Bare], sizes: list[int], is_sure: bool) -> _Stacks | None:
    stacks = [_cards(line.words) for line in bare]
    has_gaps = any(0 < len(s) < len(line.words) for s, line in zip(stacks, bare, strict=True))
    if len(stacks) > len(sizes) or (has_gaps and not is_sure and not _are_bullets(bare)):
        return None
    if len(stacks) == len(sizes):
        return stacks
    lengths = list(map(len, stacks))
    if lengths == [size for size in sizes if size]:
        return [stacks.pop(0) if size else [] for size in sizes]
    if not is_sure and lengths == sorted(lengths, reverse=True) and lengths[0] <= len(sizes):
        return None  # they may be rows, with the gaps left out
    if not is_sure and max(lengths) > sum(sizes) / 2:
        return None  # the pack in the order of some deal
    # An empty pile may be a number that is passed over, or a blank line.
    places = [(line.number or 0) - 1 for line in bare]
    if len(set(places) & set(range(len(sizes)))) < len(bare):
        places = [line.line - bare[0].line for line in bare]
    if len(set(places)) < len(bare) or max(places) >= len(sizes):
        places = list(range(len(bare)))
    by_place = dict(zip(places, stacks, strict=True))
    return [by_place.get(n, []) for n in range(len(sizes))]


def _are_bullets(bare: list[Bare]) -> bool:
    """Tells whether each line is an item of a list, which begins with a dash and has no gaps."""
    return all([n for n, word in enumerate(line.words) if not word.face] == [0] for line in bare)


def _has_cells(bare: list[Bare]) -> bool:
    return any(a.cell < b.cell for line in bare for a, b in pairwise(line.words))


def _as_rows(bare: list[Bare], sizes: list[int], is_sure: bool) -> _Stacks | None:
    rows = [line.words for line in bare]
    dealt = [[n for n, size in enumerate(sizes) if size > depth] for depth in range(max(sizes))]
    if not 0 < max(map(len, rows)) <= len(sizes):
        return None
    aligned = _aligned(bare, len(sizes))
    is_ragged = any(len(row) < len(sizes) for row in rows)
    is_flush = aligned is None or all(places == [*range(len(places))] for places in aligned)
    if is_flush and [len(row) for row in rows] == list(map(len, dealt)) and is_ragged:
        aligned = dealt
    elif is_flush and is_ragged:
        # Nothing shows which piles the short rows reach, so they serve only as a rival reading.
        if not (is_sure or len(rows) == len(rows[0]) == len(sizes)):
            return None
        aligned = [[*range(len(row))] for row in rows]
    stacks: _Stacks = [[] for _ in sizes]
    for depth, (row, places) in enumerate(zip(rows, aligned or (), strict=False)):
        for word, place in zip(row, places, strict=True):
            if word.face and len(stacks[place]) != depth:
                return None
            stacks[place] += _cards([word])
    return stacks if aligned else None


def _aligned(bare: list[Bare], count: int) -> list[list[int]] | None:
    """Finds the pile of each word, by where it stands under a full row."""
    by_cell = _has_cells(bare)
    rows = [[word.cell if by_cell else word.middle for word in line.words] for line in bare]
    heads = next((row for row in rows if len(row) == count), None)
    if heads is None:
        spots = sorted({spot for row in rows for spot in row})
        pitch = 1 if by_cell else min((b - a for r in rows for a, b in pairwise(r)), default=3)
        heads = [spots[0] + n * pitch for n in range(count)]
    aligned = [
        [min(range(count), key=lambda n: abs(heads[n] - spot)) for spot in row]
        if len(row) < count
        else list(range(count))
        for row in rows
    ]
    slack = min((b - a for a, b in pairwise(heads)), default=0) / 4
    for row, places in zip(rows, aligned, strict=True):
        strays = (abs(heads[n] - spot) > slack for spot, n in zip(row, places, strict=True))
        if len(row) < count and (any(strays) or len(set(places)) < len(row)):
            return None
    return aligned
