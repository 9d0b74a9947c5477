"""Checks lists of steps."""

import re
from collections.abc import Iterator, Sequence

from decktop.core.jsonc import KeyPath
from decktop.patience.design import model, rules
from decktop.patience.design.context import AT_DEPOT, Context, Site
from decktop.patience.expr.evaluate import Expression
from decktop.patience.expr.tree import FAULTY, Kind, constant, make

_PLAIN_NAME = re.compile(r"[\w@ -]*")


class Steps:
    """Checks steps that stand where `site` is supplied."""

    def __init__(self, context: Context, site: Site) -> None:
        self._context = context
        self._site = site

    def check(self, steps: Sequence[model.Step]) -> tuple[rules.Step, ...]:
        return tuple(self._step(step) for step in steps)

    def _step(self, step: model.Step) -> rules.Step:
        context, one, many = self._context, self._one, self._many
        match step:
            case model.DealGroup():
                return rules.DealGroup(
                    many(step.to, step.at("to")),
                    self._source(step.source, step.at("from")),
                    self._amount(step.face_down, step.at("faceDown")),
                    self._amount(step.face_up, step.at("faceUp")),
                    step.round_robin,
                    self._when(step.when, AT_DEPOT, step.at("when")),
                )
            case model.Move():
                return rules.Move(
                    one(step.source, step.at("from")),
                    one(step.to, step.at("to")),
                    context.step_expression(step.count, Kind.NUMBER, self._site, step.at("count")),
                    context.step_expression(step.skip, Kind.NUMBER, self._site, step.at("skip")),
                    step.under,
                )
            case model.FlipTop():
                return rules.FlipTop(one(step.depot, step.at("depot")))
            case model.Place():
                return self._place(step)
            case model.Gather():
                return rules.Gather(
                    many(step.source, step.at("from")),
                    one(step.to, step.at("to")),
                    self._when(step.when, AT_DEPOT, step.at("when")),
                )
            case model.Shuffle():
                return rules.Shuffle(one(step.depot, step.at("depot")))
            case model.Compact():
                families = context.places.families
                if step.group not in families:
                    context.unknown("family", step.group, families, step.at("group"))
                source = None if step.source is None else one(step.source, step.at("from"))
                return rules.Compact(families.get(step.group, ()), source)
            case model.Each():
                return rules.Each(
                    many(step.depots, step.at("depots")),
                    self._when(step.condition, AT_DEPOT, step.at("while")),
                    Steps(context, AT_DEPOT).check(step.do),
                    step.at(),
                )
            case model.Set():
                return self._set(step)

    def _when(self, text: str | None, site: Site, path: KeyPath) -> Expression | None:
        if text is None:
            return None
        return self._context.step_expression(text, Kind.CONDITION, site, path)

    def _amount(self, amount: int | str, path: KeyPath) -> rules.Amount:
        if isinstance(amount, int):
            return amount
        return self._context.step_expression(amount, Kind.NUMBER, AT_DEPOT, path)

    def _place(self, step: model.Place) -> rules.Place:
        context = self._context
        if not (step.joker or any(map(step.has, ("rank", "suit", "when")))):
            context.report.error(step.at(), 'say which card: "rank" and "suit", "joker" or "when"')
        source, target = self._source(None, step.at()), self._one(step.to, step.at("to"))
        when = self._when(step.when, (*self._site, "card"), step.at("when"))
        return rules.Place(source, target, step.rank, step.suit, step.joker, when)

    def _set(self, step: model.Set) -> rules.Set:
        context, entries = self._context, self._context.scope.state
        if step.name not in entries:
            context.unknown("state entry", step.name, entries, step.at("name"))
        entry = entries.get(step.name)
        value = context.step_expression(step.to, entry and entry.kind, self._site, step.at("to"))
        return rules.Set(entry.value if entry else 0, value)

    def _source(self, text: str | None, path: KeyPath) -> Expression:
        if text is None:
            return _exactly(self._context.first_stock(path))
        return self._one(text, path)

    def _one(self, text: str, path: KeyPath) -> Expression:
        places = self._context.places
        if text in places.by_name or (text in places.families and not self._is_supplied(text)):
            return _exactly(self._context.depot(text, path))
        return self._reference(text, Kind.DEPOT, path)

    def _many(self, texts: list[str], path: KeyPath) -> tuple[Expression, ...]:
        return tuple(
            Expression(constant(Kind.DEPOTS, depots))
            if (depots := self._context.places.named(text)) is not None
            else self._reference(text, Kind.DEPOTS, (*path, position))
            for position, text in enumerate(texts)
        )

    def _reference(self, text: str, kind: Kind, path: KeyPath) -> Expression:
        context = self._context
        if text.lower() == "@self":
            if "depot" in self._site:
                return context.step_expression("depot", kind, self._site, path)
            context.report.error(path, '"@self" exists only in a trigger, an action or "each"')
        elif _PLAIN_NAME.fullmatch(text) and not self._is_word(text.strip()):
            context.unknown("depot", text, [*context.places.names(), "@self"], path)
        else:
            return context.step_expression(text, kind, self._site, path)
        return Expression(FAULTY)

    def _is_word(self, text: str) -> bool:
        places = self._context.places
        is_depot = text.isidentifier() and places.named(text) is not None
        return is_depot or text in places.by_type or self._is_supplied(text)

    def _is_supplied(self, text: str) -> bool:
        return text in self._site or text in self._context.scope.properties


def _exactly(depot: int) -> Expression:
    """Refers to a depot by its very name, which `exact_depot` tells from an expression."""
    return Expression(make("named", Kind.DEPOT, value=depot))


def exact_depot(reference: Expression | None) -> int | None:
    return reference.tree.value if reference and reference.tree.op == "named" else None


def flattened(steps: Sequence[rules.Step]) -> Iterator[rules.Step]:
    for step in steps:
        yield from flattened(step.steps) if isinstance(step, rules.Each) else (step,)


def reshuffles(design: rules.Rules, with_redeal: bool) -> bool:
    """Tells whether an action or a trigger can shuffle cards, or `with_redeal` a redeal."""
    scripts = [each.steps for depot in design.depots for each in depot.scripts]
    scripts += [design.redeal.steps] * with_redeal
    return any(isinstance(step, rules.Shuffle) for steps in scripts for step in flattened(steps))
