"""Random small designs from the whole vocabulary."""

import os
import random

from decktop import patience
from tests.patience.designs import depot, load, step

GENERATED = int(os.environ.get("DECKTOP_GENERATED", "60"))
SUITS = ["Clubs", "Diamonds", "Hearts", "Spades"]


class Wild:
    """Any key with any other, whether or not it makes a game."""

    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.pick = self.chance.choice

    def some(self, share=0.25, /, **options):
        chosen = (key for key in options if self.chance.random() < share)
        return {
            key: self.pick(options[key])() if callable(options[key][0]) else self.pick(options[key])
            for key in chosen
        }

    def make(self, kind, names, depth=3):
        """An expression. `names` has the words at hand, by kind."""
        leaves, forms = self.GRAMMAR[kind]
        form = self.pick(
            forms if depth and self.chance.random() < 0.8 else [*leaves, *names.get(kind, ()) * 3]
        )
        if "{over" in form or "{let" in form:
            name, item = f"x{depth}", self.pick(["depot", "card"])
            inner = {**names, item: [*names.get(item, ()), name]}
            source = self.make(item if "{let" in form else f"{item}s", names, max(0, depth - 1))
            if "{item}" in form and item != kind:
                return self.make(kind, names, depth)
            form, names = form.replace("{over}", f"{name} in {source}").replace("{item}", ""), inner
            form = form.replace("{let}", f"let {name} = {source};")
        parts = form.split("`")
        parts[1::2] = [self.make(part, names, max(0, depth - 1)) for part in parts[1::2]]
        return "".join(parts)

    GRAMMAR = {  # noqa: RUF012
        "condition": (
            ["true", "flag"],
            ["(`condition` && `condition`)", "(`condition` || `condition`)", "!(`condition`)",
             "(`number` < `number`)", "(`number` >= `number`)", "(`number` != `number`)",
             "(`rank` <= `rank`)", "(`rank` != `rank`)", "(`card`.suit == `card`.suit)",
             "(`card`.color != Red)", "(`card` == `card`)", "(`depot` != `depot`)",
             "empty(`cards`)", "`card`.faceUp", "`card`.joker", "adjacent(`depot`, `depot`)",
             "all({over}, `condition`)", "any({over}, `condition`)", "({let} `condition`)"],
        ),
        "number": (
            ["0", "1", "2", "3", "tally", "redeals"],
            ["(`number` + `number` - `number`)", "(`number` * `number`)", "(-`number` % `number`)",
             "count(`cards`)", "count(`depots`)", "sum(`cards`)", "`card`.value", "index(`depot`)",
             "min(`number`, `number`)", "max(`number`, `number`)", "`depot`.load",
             "if(`condition`, `number`, `number`)", "count({over}, `condition`)",
             "sum({over}, `number`)", "min({over}, `number`)", "max({over}, `number`)",
             "poker(`cards`)", "cribbage(`cards`, `card`)"],
        ),
        "rank": (["Ace", "Two", "Three"], ["`card`.rank", "step(`rank`, `number`)"]),
        "card": (
            ["top(waste)", "top(a)"],
            ["top(`cards`)", "top(`depot`)", "bottom(`cards`)", "base(`cards`)",
             "{item}first({over}, `condition`)", "{item}last({over}, `condition`)"],
        ),
        "depot": (
            ["waste", "stock", 'depot("a-1")', 'depot("b-5")'],
            ["neighbour(`depot`, `number`)", "neighbour(`depot`, -1)", "cameFrom(`depot`)",
             "{item}first({over}, `condition`)", "{item}last({over}, `condition`)",
             "if(`condition`, `depot`, `depot`)"],
        ),
        "cards": (
            ["faceUp(waste)", "faceUp(a)"],
            ["faceUp(`depot`)", "faceDown(`depots`)", "above(`depot`, `card`)", "`depot`.shown",
             "above(`depots`, `card`)"],
        ),
        "depots": (["a", "b", "Tableau"], ["coveredBy(`depot`)", "a", "if(`condition`, a, b)",
                                           "rowOf(`depot`)", "columnOf(`depot`)"]),
    }  # fmt: skip

    def order(self):
        builds = [
            {},
            {"direction": "Down"},
            {"direction": "Either", "wrap": True},
            {"step": 2},
            {"sum": 5},
        ]
        return self.some(
            0.5, build=builds, suit=["Same", "SameColor", "AlternateColor", "Different"]
        )

    def accept(self):
        names = {"depot": ["depot", "source"], "card": ["card", "top"], "cards": ["pile"]}
        rule = (
            self.order()
            | self.some(
                0.12,
                acceptFrom=["Tableau", ["waste", "b"]],
                emptyOnly=[True],
                seedNone=[True],
                single=[True],
                minCount=[2],
                seed=["Ace", "Three", "top(waste).rank"],
                seedFromDeal=[True],
                rankIs=["Two"],
                capacity=[1, 3, 4],
                suitIs=["Clubs"],
                follow=[True],
                allowFaceDown=[True],
                swap=[lambda: self.make("card", names, 1)],
            )
            | self.some(0.4, when=[lambda: self.make("condition", names, 2)])
        )
        if self.chance.random() < 0.3:
            declares = self.pick(["none", "suit", "free", "transparent", "transparent"])
            rule |= {"wildJoker": True, "wildDeclares": declares} | self.some(0.5, wildRank=["Two"])
            rule |= self.some(0.6, swap=[True]) if declares == "transparent" else {}
        return rule

    def steps(self, names, depth=1):
        names = {**names, "card": ["next(stock)", "next(waste)"]}

        def amount():
            return self.make("number", {**names, "depot": ["depot"]}, 1)

        def one():
            return self.make("depot", names, 1)

        def many():
            return self.pick(["a", "b", ["waste", "a-2"], self.make("depots", names, 1)])

        def when():
            return self.make("condition", {"depot": ["depot"]}, 2)

        kinds = [
            lambda: step(
                "dealGroup",
                to=many(),
                **{"faceUp": 1}
                | self.some(0.4, faceDown=[1], roundRobin=[True], when=[when])
                | self.some(0.3, faceDown=[amount], faceUp=[amount]),
            ),
            lambda: step(
                "move",
                from_=one(),
                to=one(),
                count=self.make("number", names, 1),
                **self.some(0.4, skip=[1], under=[True]),
            ),
            lambda: step("flipTop", depot=one()),
            lambda: step(
                "place",
                to=one(),
                when=self.make("condition", {"card": ["card"]}, 1),
                **self.some(rank=["Two"]),
            ),
            lambda: step("gather", from_=many(), to="stock", **self.some(0.6, when=[when])),
            lambda: step("shuffle", depot=one()),
            lambda: step("compact", group="a", **self.some(0.5, **{"from": [one]})),
            lambda: step("set", name="tally", to=self.make("number", names, 2)),
            lambda: step("set", name="flag", to="!flag"),
        ]
        if depth:
            inner = {"depot": ["depot"]}
            kinds.append(
                lambda: step(
                    "each",
                    depots=many(),
                    do=self.steps(inner, 0),
                    **self.some(0.3, **{"while": ["count(depot) == 3"]}),
                )
            )
        return [self.pick(kinds)() for _ in range(self.pick([1, 2, 3]))]

    def habits(self):
        names = {"depot": ["depot"]}
        units = ["Any", "Single", "Pile", {"kind": "Run", **self.order()}]
        eject = {"gate": self.pick(["Any", "FaceUp", "FaceUp", "TopOnly"])} | self.some(
            0.6, unit=units
        )

        def script(guard):
            return [
                {"when": f"{guard} && {self.make('condition', names, 2)}", "do": self.steps(names)}
            ]

        return (
            {"acceptRule": self.accept(), "ejectRule": eject}
            | self.some(0.5, autoFlipTop=[True])
            | self.some(
                0.12,
                landFace=["Up", "Down"],
                landUnder=[True],
                autoSend=["Foundation"],
                autoRefill=[["waste", "stock"]],
                triggers=[lambda: script("count(depot) == 4")],
                actions=[lambda: script("count(depot) == 1")],
                fanDirection=["None", "Down"],
            )
        )

    def design(self):
        counts = [1, 2, "3 - recycles", self.make("number", {"depot": ["depot"]}, 1)]
        draw = {"to": "waste", "count": self.pick(counts)} | self.some(
            0.5, recycle=[True], maxRecycles=[1], when=["tally < 3"]
        )
        covers = self.some(0.5, uncoveredByAny=[True], autoFlipUncovered=[True])
        wins = [
            {"kind": "depotsEmpty", "depots": "Tableau"},
            {
                "kind": "allOf",
                "of": [
                    {"kind": "allCardsFaceUp"},
                    {"kind": "depotsNonEmpty", "depots": "Foundation"},
                ],
            },
            {"kind": "expr", "when": f"count(home) > 3 && {self.make('condition', {})}"},
        ]
        return {
            "name": "Wild",
            "decks": [
                {
                    "ranks": [*"A234"],
                    "suits": self.pick([SUITS, SUITS[:2] * 2]),
                    "jokers": self.pick([0, 1, 2]),
                }
            ],
            "depots": [
                depot("stock", "Stock", **self.some(0.6, draw=[draw])),
                depot("waste", "Waste", col=1, **self.habits()),
                depot("a", repeat=3, row=1, **self.habits()),
                depot("b-2", "Cell", row=2, **self.habits()),
                depot(
                    "b-5",
                    "Reserve",
                    col=1,
                    row=2,
                    uncoveredBy=["b-2", "a-3"],
                    **covers,
                    **self.habits(),
                ),
                depot(
                    "home",
                    "Foundation",
                    col=3,
                    acceptRule=self.accept(),
                    ejectRule=self.pick(["Locked", "Any"]),
                ),
            ],
            "state": {"tally": {"min": -2, "max": 3}, "flag": False},
            "values": {"Two": -7, "joker": 4},
            "properties": {
                "load": {"value": "count(it) * index(it)", "max": 5},
                "shown": "faceUp(it)",
            },
            "dealRules": [
                step(
                    "dealGroup", to=["a", "b"], faceDown=self.pick([0, 1]), faceUp=self.pick([1, 2])
                )
            ],
            "redealRules": [step("gather", from_="waste", to="stock"), *self.steps({})],
            "winCondition": self.pick(wins),
            "depotOnly": True,
        } | self.some(
            0.5,
            maxRedeals=[2],
            compoundMoves=["Staged"],
            lossCondition=[{"kind": "noLegalMoves"}, {"kind": "expr", "when": "tally == -2"}],
        )


def loaded(make, seeds):
    """Those that the checker takes."""
    for seed in seeds:
        try:
            yield seed, load(make(seed))
        except patience.DesignError:
            continue


def wild(seed):
    return Wild(seed).design()
