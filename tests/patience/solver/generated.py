"""Random small designs: some from the whole vocabulary, and some near the classics."""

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


def near_classic(seed):
    """A small Klondike, FreeCell, Golf or Spider, often with a twist for the reductions."""
    chance = random.Random(seed)
    pick, some = chance.choice, Wild(seed).some
    copies, suits = pick([(1, SUITS)] * 3 + [(2, SUITS[:2])])
    ranks = pick([4, 5, 5, 6])
    order = {
        "build": pick(
            [{"direction": "Down"}] * 6
            + [{"direction": "Either"}, {"direction": "Down", "step": 2}]
        )
    }
    order |= {"suit": pick(["AlternateColor"] * 3 + ["Same", "Any", "SameColor"])}
    ejects = ["FaceUp"] * 4 + [
        "TopOnly",
        {"unit": {"kind": "Run", **order}},
        {"gate": "FaceUp", "unit": pick(["Any", "Single", "Pile"])},
    ]
    twists = some(
        0.06,
        single=[True],
        seedNone=[True],
        when=["count(depot) < 4", "index(depot) != 2 || !empty(depot)"],
        acceptFrom=["Tableau"],
    )
    columns = depot(
        "column",
        repeat=pick([2, 3, 3, 4]),
        acceptRule=order | some(0.5, seed=[str(ranks)]) | twists,
        ejectRule=pick(ejects),
        autoFlipTop=True,
    )
    homes = depot(
        "home",
        "Foundation",
        repeat=4,
        acceptRule={"single": True, "seed": "Ace", "build": {}, "suit": "Same"},
        ejectRule=pick(["Locked", "TopOnly"]),
    )
    draw = {"to": "waste", "count": pick([1, 2, 3, 3]), "recycle": True} | some(
        0.15, maxRecycles=[1]
    )
    stock = depot("stock", "Stock", acceptRule="none", ejectRule="Locked", draw=draw)
    waste = depot("waste", "Waste", acceptRule=pick(["none"] * 8 + [order]), ejectRule="TopOnly")
    design = {
        "name": "Classic",
        "decks": [{"ranks": [*"A23456"][:ranks], "suits": suits, "count": copies}],
        "winCondition": {"kind": "allCardsIn", "depots": "Foundation"},
    }
    deal = step("dealGroup", to="column", faceDown=pick([0, 1, 2]), faceUp=pick([1, 2]))
    everything = step("dealGroup", to="column", faceUp=12, roundRobin=True)
    match pick(["klondike"] * 4 + ["freecell"] * 3 + ["golf", "spider"]):
        case "klondike":
            return design | {
                "depots": [stock, waste, homes, columns | some(0.1, autoRefill=[["waste"]])],
                "dealRules": [deal],
            }
        case "freecell":
            cells = [
                depot("cell", "Cell", repeat=count, acceptRule={"emptyOnly": True, "single": True})
                for count in pick([[], [1], [2]])
            ]
            columns["repeat"] += 1
            design |= some(0.3, compoundMoves=["Staged"])
            return design | {
                "depots": [depot("stock", "Stock", offTable=True), homes, columns, *cells],
                "dealRules": [everything],
            }
        case "golf":
            rule = {"build": {"direction": "Either"}} | some(
                0.3,
                suit=["SameColor"],
                when=["count(faceUp(depot)) % 5 != 4 || bottom(depot).color == card.color"],
            )
            stock["draw"] = {"to": "waste"}
            depots = [
                stock,
                waste | {"acceptRule": rule, "ejectRule": "Locked"},
                depot("column", repeat=4, acceptRule="none", ejectRule="TopOnly"),
            ]
            return design | {
                "depots": depots,
                "dealRules": [deal | {"faceDown": 0, "faceUp": 3}],
                "winCondition": {"kind": "depotsEmpty", "depots": "Tableau"},
            }
    del stock["draw"]
    homes |= {
        "acceptRule": {"emptyOnly": True, "minCount": ranks, "build": {"direction": "Down"}},
        "ejectRule": "Locked",
    }
    columns |= some(0.5, autoSend=["Foundation"])
    return design | {
        "depots": [stock, homes, columns],
        "dealRules": [deal],
        "redealRules": [step("dealGroup", to="column", faceUp=1)],
    }


def builder(seed):
    """A small game of building suits home, from whichever parts the dominance rules go by."""
    chance = random.Random(seed)
    pick, some = chance.choice, Wild(seed).some
    copies, suits, ranks = pick([(1, SUITS, 5), (1, SUITS, 6), (2, SUITS[:2], 5), (2, SUITS, 3)])
    order = {
        "build": {"direction": pick(["Down"] * 7 + ["Up"])} | some(0.08, wrap=[True], step=[2]),
        "suit": pick(["AlternateColor"] * 3 + ["Same", "Any", "SameColor"]),
    }
    run = {"gate": "FaceUp", "unit": {"kind": "Run", **order}}
    columns = depot(
        "column",
        repeat=pick([2, 3, 3, 4]),
        acceptRule=order | some(0.5, seed=[str(ranks)] * 3 + ["3"]) | some(0.08, seedNone=[True]),
        ejectRule=pick(["FaceUp"] * 3 + [run, run, "TopOnly", {"gate": "FaceUp", "unit": "Any"}]),
        autoFlipTop=True,
    )
    homes = depot(
        "home",
        "Foundation",
        repeat=copies * len(suits),
        acceptRule={"seed": "Ace", "build": {}, "suit": "Same"} | some(0.9, single=[True]),
        ejectRule=pick(["Locked", "TopOnly"]),
    )
    if chance.random() < 0.15:
        whole = {"emptyOnly": True, "minCount": ranks, "build": {"direction": "Down"}}
        homes |= {"acceptRule": whole | some(0.7, suit=["Same"]), "ejectRule": "Locked"}
        columns |= some(0.6, autoSend=["Foundation"])
    stock = depot("stock", "Stock", acceptRule="none", ejectRule="Locked")
    depots = [stock, homes, columns]
    deal = [step("dealGroup", to="column", faceDown=pick([0, 0, 1, 2]), faceUp=pick([2, 3]))]
    more = some(0.1, compoundMoves=["Staged"])
    if kind := pick([None, None, "singles", "fan", "pile"]):
        eject = {"unit": "Single"} if kind == "fan" else "TopOnly"
        count = {"repeat": 3} if kind == "singles" else {"fanDirection": "Right"}
        depots.append(depot("reserve", "Reserve", acceptRule="none", ejectRule=eject, **count))
        deal.insert(0, step("dealGroup", to="reserve", faceUp=1 if kind == "singles" else 3))
        columns |= some(0.3, autoRefill=["Reserve"]) if kind == "pile" else {}
    match pick(["talon"] * 3 + ["passes", "dealer", "open"]):
        case "talon" | "passes" as way:
            limit = {"recycle": True} if way == "talon" else some(0.5, recycle=[True])
            limit |= {"maxRecycles": 1} if way == "passes" and limit else {}
            stock["draw"] = {"to": "waste", "count": pick([1, 1, 2, 3]), **limit}
            depots.append(depot("waste", "Waste", acceptRule="none", ejectRule="TopOnly"))
            columns["acceptRule"] |= some(0.1, when=["!empty(depot) || source == waste"])
        case "dealer":
            more["redealRules"] = [step("dealGroup", to="column", faceUp=1)]
        case "open":
            columns["repeat"] += 1
            deal.append(step("dealGroup", to="column", faceUp=12, roundRobin=True))
    return more | {
        "name": "Builder",
        "decks": [{"ranks": [*"A23456"][:ranks], "suits": suits, "count": copies}],
        "depots": depots,
        "dealRules": deal,
        "winCondition": {"kind": "allCardsIn", "depots": "Foundation"},
    }


def with_an_addition(design, seed):
    """Gives a classic or a builder one of the keys that Decktop has added to the format."""
    pick = random.Random(f"addition {seed}").choice
    depots = {entry["name"]: entry for entry in design["depots"]}
    column, draw = depots["column"], depots["stock"].get("draw")
    home, suits = depots.get("home", depots.get("waste")), design["decks"][0]["suits"]
    stocked = ["draw"] * 3 * bool(draw) + ["deal"] * 2 * ("redealRules" in design)

    def demand(entry, **keys):
        if isinstance(entry["acceptRule"], dict):
            entry["acceptRule"] = entry["acceptRule"] | keys

    match pick(["capacity", "capacity", "suitIs", "Different", *stocked]):
        case "capacity":
            demand(pick([column, column, home]), capacity=pick([3, 4, 5]))
        case "suitIs":
            ties = pick([suits, suits, suits[0]]) if "repeat" in home else suits[0]
            demand(pick([home, home, column]) if isinstance(ties, str) else home, suitIs=ties)
        case "Different":
            demand(column, suit="Different")
        case "draw":
            draw["count"] = pick(["3 - recycles", "1 + recycles", "count(waste) % 3"])
            draw |= {"maxRecycles": 2} if "recycles" in draw["count"] else {}
        case "deal":
            amount = pick(["index(depot) - 1", "3 - count(depot)", "next(stock).value - 1"])
            design["redealRules"][0]["faceUp"] = amount
    return design


def near_classic_or_builder(seed):
    design = (builder if seed % 3 else near_classic)(seed)
    return with_an_addition(design, seed) if seed % 5 in (1, 3) else design


def loaded(make, seeds):
    """Those that the checker takes."""
    for seed in seeds:
        try:
            yield seed, load(make(seed))
        except patience.DesignError:
            continue


def wild(seed):
    return Wild(seed).design()
