"""The part of a view that never changes in a game: how the design's table is drawn."""

import json
from functools import lru_cache
from hashlib import blake2b
from itertools import groupby

from decktop.core.playable import Json
from decktop.patience.cards import RANK_LETTERS, SUIT_LETTERS
from decktop.patience.design.depots import pixels
from decktop.patience.design.rules import DealGroup, Depot, Gather, Move, Readout, Rules
from decktop.patience.design.steps import flattened, reshuffles
from decktop.patience.design.visibility import ANYWHERE, bits, reach_of
from decktop.patience.engine.board import Board
from decktop.patience.engine.dealing import dealt
from decktop.patience.expr.tree import Kind
from decktop.patience.table.attempt import rules_of
from decktop.patience.table.catalogue_words import label_of, option_of, title_of
from decktop.patience.table.description import description_of
from decktop.patience.table.explanation import explanation
from decktop.patience.table.pile_names import pile_names


@lru_cache(maxsize=128)
def key_of(design: str) -> str:
    return blake2b(design.encode(), digest_size=8).hexdigest()


@lru_cache(maxsize=128)
def layout(design: str) -> Json:
    rules = rules_of(design)
    file, sample = rules.file, dealt(rules, seed=1)
    names, fed = pile_names(rules), _fed(rules)
    return {
        "key": key_of(design),
        "title": title_of(rules),
        "rules": description_of(file),
        "options": _options(rules),
        "houseRules": rules.options.house_rules,
        "anchor": file.anchor,
        "backs": list(rules.backs),
        "depots": [_depot(rules, depot, names[depot.index], sample, fed) for depot in rules.depots],
        "explanations": _explanations(rules),
        "readouts": [_readout(rules, readout) for readout in rules.readouts],
        "partners": _partners(rules),
        "offersHints": file.planner is not False,
        "reshuffles": reshuffles(rules, with_redeal=rules.redeal.limit != 0),
        "dimsCovered": bool(file.aids and file.aids.available),
    }


def _options(rules: Rules) -> Json:
    options = rules.options
    worded = {name: option_of(rules, option) for name, option in options.declared.items()}
    return [
        {
            "name": name,
            "label": option.label,
            "isSwitch": option.is_switch,
            "choices": [list(choice) for choice in option.choices.items()],
            "chosen": options.words[name],
            "usual": options.start.words[name],
        }
        for name, option in worded.items()
    ]


def _fed(rules: Rules) -> int:
    """Finds the depots that play deals more cards onto, with a bit for each."""
    scripts = [script.steps for depot in rules.depots for script in depot.actions]
    if rules.redeal.limit != 0:
        scripts.append(rules.redeal.steps)
    found = 0
    for script in scripts:
        steps = list(flattened(script))
        if any(isinstance(step, Gather) for step in steps):
            continue  # it deals the same cards again
        for step in steps:
            if isinstance(step, DealGroup):
                found |= reach_of(step.targets, ANYWHERE)
            elif isinstance(step, Move):
                found |= reach_of([step.target], ANYWHERE)
    return found | bits(rules.draw_targets)


def _first(*values: float | None) -> float | None:
    return next((value for value in values if value is not None), None)


def _depot(rules: Rules, depot: Depot, spoken: str, sample: Board, fed: int) -> Json:
    file, entry, accept, redeal = rules.file, depot.entry, depot.accept, rules.redeal
    takes_drops, pile = not depot.is_closed, sample.piles[depot.index]
    return {
        "name": depot.name,
        "spoken": spoken,
        "type": depot.type,
        "x": depot.x,
        "y": depot.y,
        "angle": entry.angle,
        "offTable": depot.off_table,
        "label": entry.label and label_of(rules, entry.label),
        "fan": depot.fan,
        "fanWindow": entry.fan_window or None,
        "fanAnchor": entry.fan_anchor or ("Center" if depot.fan == "Radial" else "Base"),
        "faceUpStep": _first(entry.fan_offset_face_up, file.fan_offset_face_up),
        "faceDownStep": _first(entry.fan_offset_face_down, file.fan_offset_face_down),
        "dealt": [card.face_up for card in pile],
        "covers": list(depot.covers),
        "suit": None if accept.suit_is is None else SUIT_LETTERS[accept.suit_is],
        "unit": depot.eject.unit,
        "isLoose": depot.loose_order,
        "isLocked": depot.eject.is_locked,
        "isTapped": bool(depot.draw or depot.actions or depot.index in redeal.stocks),
        "grows": takes_drops and not accept.empty_only and not depot.land_under,
        "isFed": bool(fed >> depot.index & 1),
        "starts": takes_drops and not accept.occupied_only,
        "isGap": takes_drops and accept.empty_only and bool(accept.checks),
    }


def _explanations(rules: Rules) -> Json:
    """Lists each explanation once, with the depots that it is true of."""
    found: dict[str, Json] = {}
    for _, copies in groupby(rules.in_reach, key=lambda d: (id(d.entry), d.accept.suit_is)):
        depots = list(copies)
        text = explanation(rules, depots[0])
        same = found.setdefault(json.dumps(text), {**text, "depots": []})
        same["depots"] += [depot.index for depot in depots]
    return list(found.values())


def _readout(rules: Rules, readout: Readout) -> Json:
    entry, (low, high) = readout.entry, readout.bounds
    is_flag = readout.value.tree.kind is Kind.CONDITION
    x, y = pixels(entry)
    return {
        "name": entry.show,
        "label": entry.label and label_of(rules, entry.label),
        "style": "mark" if is_flag else "digits" if low is None or high is None else "gauge",
        "low": low,
        "high": high,
        "depot": readout.depot,
        "side": entry.side,
        "x": x,
        "y": y,
        "width": entry.width,
        "isAid": entry.aid,
    }


def _partners(rules: Rules) -> dict[str, str]:
    """Gives each rank's partner under `pairSum`, where it has exactly one."""
    total, values = rules.file.aids and rules.file.aids.pair_sum, rules.scope.values
    ranks = sorted({card.rank for _, cards in rules.pools for card in cards})
    partners = {r: [o for o in ranks if o and values[r] + values[o] == total] for r in ranks}
    return {RANK_LETTERS[r]: RANK_LETTERS[o[0]] for r, o in partners.items() if len(o) == 1}
