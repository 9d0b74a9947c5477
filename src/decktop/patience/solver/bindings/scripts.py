"""The constants for taps, reflexes, steps and the end of the game."""

from collections.abc import Sequence
from typing import NamedTuple

from decktop.patience.cards import JOKER
from decktop.patience.design import cost
from decktop.patience.design import rules as design
from decktop.patience.design.rules import Condition, Depot, Script
from decktop.patience.expr.evaluate import Expression
from decktop.patience.expr.tree import Kind, constant, make
from decktop.patience.solver import goals
from decktop.patience.solver.bindings.layout import counted_recycles
from decktop.patience.solver.bindings.writer import Writer
from decktop.patience.solver.faces import bits, faces_where
from decktop.patience.solver.kernel import codes
from decktop.patience.solver.kernel.board import FIRST_STATE_ENTRY
from decktop.patience.solver.kernel.lists import packed
from decktop.wasm.subset import Array, Constants


class _Step(NamedTuple):
    kind: int
    source: int = 0
    target: int = 0
    when: int = 0
    lists: int = 0
    room: int = 0
    a: int = 0
    b: int = 0
    c: int = 0
    cost: int = 0


class _Script(NamedTuple):
    when: int
    steps: int
    cost: int


class _Scripts:
    def __init__(self, writer: Writer) -> None:
        self.steps: list[_Step] = []
        self.scripts = [_Script(0, 0, 0)]
        self.references: list[int] = []
        self.room = 0
        self._writer, self._cards = writer, writer.rules.scope.card_count
        self._spans: dict[int, int] = {}

    def add(self, scripts: Sequence[Script]) -> int:
        if scripts and id(scripts) not in self._spans:
            self._spans[id(scripts)] = packed(len(self.scripts), len(self.scripts) + len(scripts))
            for when, steps, _ in scripts:
                self.scripts.append(
                    _Script(
                        self._writer.number(when),
                        self.add_steps(steps),
                        cost.PASS + cost.cost(when),
                    )
                )
        return self._spans.get(id(scripts), 0)

    def add_steps(self, steps: Sequence[design.Step]) -> int:
        made = [self._step(step) for step in steps]
        self.steps += made
        return packed(len(self.steps) - len(made), len(self.steps)) if made else 0

    def _listing(self, step: _Step, references: Sequence[Expression]) -> _Step:
        lists = packed(len(self.references), len(self.references) + len(references))
        self.references += map(self._writer.number, references)
        room, self.room = self.room, self.room + sum(each.tree.size for each in references)
        return step._replace(lists=lists, room=room)

    def _share(self, amount: design.Amount) -> int:
        """Lowers the number of cards that an uneven deal gives to a target."""
        if isinstance(amount, int):
            return self._writer.number(constant(Kind.NUMBER, amount))
        return self._writer.number(make("clamp", Kind.NUMBER, amount.tree, value=(0, self._cards)))

    def _step(self, step: design.Step) -> _Step:
        if isinstance(step, design.Each):
            inner, a_pass = self.add_steps(step.steps), cost.PASS + cost.cost(step.condition)
            each = _Step(codes.EACH, when=self._writer.number(step.condition), a=inner, b=a_pass)
            return self._listing(each, step.depots)._replace(
                cost=cost.STEP + cost.cost(*step.depots)
            )
        return self._plain(step)._replace(cost=cost.STEP + cost.step_cost(step, self._cards))

    def _plain(self, step: design.Step) -> _Step:
        number = self._writer.number
        match step:
            case design.DealGroup(targets, source, down, up, is_round_robin, when):
                deal = _Step(codes.DEAL, number(source), when=number(when), c=is_round_robin)
                if isinstance(down, int) and isinstance(up, int):
                    return self._listing(deal._replace(a=down, b=up), targets)
                deal = deal._replace(kind=codes.UNEVEN_DEAL, a=self._share(down), b=self._share(up))
                return self._listing(deal, targets)
            case design.Move(source, target, amount, skip, under):
                return _Step(
                    codes.MOVE,
                    number(source),
                    number(target),
                    a=number(amount),
                    b=number(skip),
                    c=under,
                )
            case design.Place(source, target, rank, suit, joker, when):
                faces = faces_where(
                    lambda c: (
                        rank in (None, c.rank)
                        and suit in (None, c.suit)
                        and (not joker or c.rank == JOKER)
                    )
                )
                return _Step(codes.PLACE, number(source), number(target), number(when), a=faces)
            case design.Gather(sources, target, when):
                return self._listing(
                    _Step(codes.GATHER, target=number(target), when=number(when)), sources
                )
            case design.FlipTop(depot):
                return _Step(codes.FLIP, target=number(depot))
            case design.Shuffle(depot):
                return _Step(codes.SHUFFLE, target=number(depot))
            case design.Compact(family, source):
                return _Step(codes.COMPACT, number(source), a=self._writer.lowering.listed(family))
        assert isinstance(step, design.Set)
        entry = self._writer.rules.state[step.entry]
        value = make("clamp", Kind.NUMBER, step.value.tree, value=(entry.low, entry.high))
        return _Step(codes.SET, a=FIRST_STATE_ENTRY + step.entry, b=number(value))


def bindings(writer: Writer, deal: Sequence[design.Step] = ()) -> dict[str, object]:
    rules, scripts = writer.rules, _Scripts(writer)

    def condition(of: Condition | None) -> int:
        return writer.number(goals.holds(of, rules.scope.card_count)) if of else codes.NONE

    is_stuck_a_loss = rules.loss is not None and rules.loss.kind == "stuck"
    values = {
        "WIN": condition(rules.win),
        "LOSS": condition(None if is_stuck_a_loss else rules.loss),
        "STALLS": is_stuck_a_loss
        and rules.file.depot_only
        and any(d.land_under for d in rules.targets),
        "REDEAL_WHEN": condition(rules.redeal.when),
        "REDEAL_STEPS": scripts.add_steps(rules.redeal.steps),
        "DEAL_STEPS": scripts.add_steps(deal),
        "ACTIONS": writer.each(lambda depot: scripts.add(depot.actions)),
        "TRIGGERS": writer.each(lambda depot: scripts.add(depot.triggers)),
        "POOLS": len(rules.pools),
        **_taps(writer),
        **_reflexes(writer),
    }
    for kind, rows in ((_Step, scripts.steps), (_Script, scripts.scripts)):
        prefix = kind.__name__.strip("_").upper()
        values |= {
            f"{prefix}_{name.upper()}": Constants(row[n] for row in rows)
            for n, name in enumerate(kind._fields)
        }
    is_uneven = any(step.kind == codes.UNEVEN_DEAL for step in scripts.steps)
    return values | {
        "STEP_KINDS": bits(step.kind for step in scripts.steps),
        "REFERENCES": Constants(scripts.references),
        "LISTED": Array(2, scripts.room + 1),
        "SHARES": Array(8, 2 * scripts.room if is_uneven else 0),
        "COUNTS_EFFECTS": bool(scripts.steps or rules.reacting),
    }


def _taps(writer: Writer) -> dict[str, object]:
    rules, each, talon = writer.rules, writer.each, writer.reductions.talon
    redeal, counters = rules.redeal, counted_recycles(rules)
    tapped = [
        d
        for d in rules.tappable
        if d.draw or d.actions or d.index in redeal.when_empty | redeal.when_stocked
    ]
    drawing = [depot for depot in tapped if depot.draw]

    def recycle_limit(depot: Depot) -> int:
        if not depot.draw or not depot.draw.recycle:
            return 0
        return -1 if depot.draw.max_recycles is None else depot.draw.max_recycles

    return {
        "TAPPABLE": writer.listed(
            depot for depot in tapped if not talon or depot.index != talon.stock
        ),
        "DRAW_COUNT": each(lambda d: d.draw and (1 if d.draw.formula else d.draw.amount), tapped),
        "DRAW_FORMULA": each(lambda d: d.draw and writer.number(d.draw.formula), drawing),
        "DRAW_TO": each(lambda depot: depot.draw and depot.draw.target, drawing),
        "DRAW_WHEN": each(lambda depot: depot.draw and writer.number(depot.draw.when), drawing),
        "RECYCLE_LIMIT": each(recycle_limit, drawing),
        "RECYCLE_COUNTER": each(lambda depot: counters.get(depot.index), drawing),
        "REDEALS_EMPTY": each(lambda depot: depot.index in redeal.when_empty, tapped),
        "REDEALS_STOCKED": each(lambda depot: depot.index in redeal.when_stocked, tapped),
        "REDEAL_LIMIT": -1 if redeal.limit is None else redeal.limit,
    }


def _reflexes(writer: Writer) -> dict[str, object]:
    rules, each, where, listed = writer.rules, writer.each, writer.where, writer.lowering.listed
    seeding = [
        d for d in rules.depots if d.accept.seed_expression and not writer.traits.seeds_agree
    ]
    uncovering = [depot for depot in rules.depots if depot.auto_flip_uncovered and depot.covers]
    sending = [depot for depot in rules.depots if depot.auto_send]

    def sent_to(depot: Depot) -> list[Depot]:
        return [rules.depots[target] for target in depot.auto_send]

    return {
        "UNCOVERING": writer.listed(uncovering),
        "SEEDING": writer.listed(seeding),
        "SEED_EXPRESSION": each(lambda depot: writer.number(depot.accept.seed_expression), seeding),
        "TRIGGERING": where(lambda depot: depot.triggers),
        "SENDING": writer.listed(sending),
        "REFILLING": where(lambda depot: depot.auto_refill),
        "FLIPPING": where(lambda depot: depot.auto_flip_top),
        "SENDS_TO": each(lambda depot: listed(depot.auto_send)),
        "REFILLS_FROM": each(lambda depot: listed(depot.auto_refill)),
        "LEAST_SENT": each(lambda d: min(t.accept.min_count for t in sent_to(d)), sending),
        "SEND_COST": each(lambda d: cost.PASS + sum(map(cost.drop_cost, sent_to(d))), sending),
        "ROUND_COST": sum(_round_cost(rules, depot) for depot in rules.reacting),
        "DROP_COST": each(cost.drop_cost),
    }


def _round_cost(rules: design.Rules, depot: Depot) -> int:
    refilling = sum(
        2 * cost.PASS + cost.FIT + cost.drop_cost(depot) + cost.covers_cost(rules.depots[source])
        for source in depot.auto_refill
    )
    own = 2 + 2 * cost.covers_cost(depot) + cost.cost(depot.accept.seed_expression)
    return own + refilling
