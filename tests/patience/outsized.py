"""Designs at and beyond the limits. Each is a function, so that unused ones cost nothing."""

import json

from tests.patience.designs import depot, design, step

A, B = depot("a"), depot("b")
FOUR_PACKS = [{"count": 4}]
COUNTER = {"n": 0}
BUMP = step("set", name="n", to="n + 1")
TO_A = [step("dealGroup", to="a", faceUp=208)]


def many(count, name="c", **keys):
    return depot(name, repeat=count, **keys)


def scored(value, *depots, **keys):
    return design(*depots, scoring={"value": value}, **keys)


def nested(depth, inner, wrap):
    for _ in range(depth):
        inner = wrap(inner)
    return inner


def counts(depth, over="c"):
    return nested(depth, "1", lambda inner: f"count({over}, {inner} > 0)")


def loops(depth, condition, body=BUMP):
    return nested(depth, body, lambda inner: step("each", depots="a", while_=condition, do=[inner]))


def chain(length, formula):
    return {"p0": "1", **{f"p{n + 1}": formula.replace("P", f"p{n}") for n in range(length)}}


def misspelt(width):
    names = [f"{n:b}".translate({48: "a", 49: "b"}).rjust(width, "a") for n in range(1999)]
    steps = [step("flipTop", depot=name[::-1][:-1] + "c") for name in names]
    readouts = [{"show": "n", "at": name[:-1] + "c"} for name in names[:99]]
    first = depot("first", "Stock", actions=[{"do": steps[:99]}])
    return design(first, *map(depot, names), state=COUNTER, readouts=readouts)


def written_out(count, **keys):
    return [depot(f"d-{n}", **keys) for n in range(count)]


def unknown_names():
    state = {f"entry_number_{n}": 0 for n in range(8000)}
    steps = [step("set", name="entry_number_1", to=f"entry_numbr_{n}") for n in range(200)]
    return design(*written_out(1999), state=state, dealRules=steps)


def padded(filler):
    return json.dumps(design()).encode().ljust(2**20, filler) + b" "


def text_of(filler):
    return b'{"name": "' + filler * (1_000_000 // len(filler)) + b'"}'


def with_trigger(do, when="n >= 0", *depots, **keys):
    owner = depot("b", triggers=[{"when": when, "do": do}])
    return design(A, owner, *depots, state=COUNTER, dealRules=TO_A, **keys)


def one_rank(**keys):
    return {"decks": [{"count": 52, "ranks": ["Two"]}], "dealRules": TO_A, **keys}


TURN_B = [
    step("dealGroup", from_="b", to="a", faceUp=104),
    step("move", from_="a", to="b", count=104),
]
LEVEL = {"build": {"step": 0}}
SEE_THROUGH = {"wildJoker": True, "wildDeclares": "transparent", "seed": "A", "swap": True}

# Each with a part of the message that refuses it.
REFUSED = {
    "a byte too many": ("1 MiB", lambda: padded(b" ")),
    "brackets": ("40 levels", lambda: "[" * 2**20),
    "values": ("20,000 values", lambda: "[" + "0," * 500_000 + "]"),
    "repeated keys": ("20,000 values", lambda: "{" + '"a":0,\n' * 140_000 + "}"),
    "open comments": ("never closed", lambda: "/* " * 340_000),
    "comments": ("empty", lambda: "//\r" * 340_000),
    "digits": ("JSON number", lambda: "1" * 2**20),
    "escapes": ("100 characters", lambda: text_of(b"\\n")),
    "stray bytes": ("save the file as UTF-8", lambda: text_of(b"\xe9 ")),
    "faulty depots": ("100 errors", lambda: {"name": "x", "depots": [{}] * 19_900}),
    "depots": ("2,000 depots", lambda: design(many(1000), many(1000, "d"))),
    "depots written out": ("2,000 depots", lambda: design(*written_out(6000))),
    "repeat": ("0 to 1,000", lambda: design(many(1001))),
    "cards": ("1 to 208", lambda: design(decks=[{"count": 4}, {"ranks": [], "jokers": 1}])),
    "packs": ("1 to 208", lambda: design(decks=[{}] * 19_900)),
    "copies": ("1 to 208", lambda: design(decks=[{"count": 2**31 - 1}])),
    "name": ("100 characters", lambda: design(depot("a" * 101))),
    "text": ("20,000 characters", lambda: design(description="a" * 20_001)),
    "number": ("at most 2,147,483,647", lambda: design(maxRedeals=2**31)),
    "misspelt names": ("unknown depot", lambda: misspelt(40)),
    "misspelt long names": ("unknown depot", lambda: misspelt(100)),
    "unknown names": ("unknown name", unknown_names),
    "expression": ("2,000 characters", lambda: scored("1" + " " * 2000)),
    "signs": ("100 levels", lambda: scored("-" * 100 + "1")),
    "signs to the end": ("100 levels", lambda: scored("-" * 1999 + "1")),
    "lets": ("100 levels", lambda: scored("let a=1;" * 249 + "a")),
    "chain of properties": ("100 levels", lambda: design(properties=chain(5000, "P"))),
    "doubling properties": ("cost limit", lambda: design(properties=chain(60, "P + P"))),
    "nested counts": ("cost limit", lambda: scored(counts(4), many(52))),
    "counts to the end": ("cost limit", lambda: scored(counts(49), many(1000))),
    "tiny expressions": (
        "2,000 different expressions",
        lambda: design(properties={f"p{n}": f"{n}+1" for n in range(19_000)}),
    ),
    "long expressions": (
        "40,000 characters",
        lambda: design(properties={f"p{n}": "1+" * 990 + str(n) for n in range(500)}),
    ),
    "endless loops": (
        "cost limit",
        lambda: design(A, state=COUNTER, dealRules=[loops(2, True)]),
    ),
    "nested loops": (
        "cost limit",
        lambda: design(A, state=COUNTER, dealRules=[loops(18, "n >= 0")]),
    ),
    "endless deal": (
        "cost limit",
        lambda: design(dealRules=[step("dealGroup", to="stock", faceUp=2**31 - 1)]),
    ),
    "endless heavy trigger": (
        "cost limit",
        lambda: with_trigger([step("set", name="n", to=f"n + {counts(2)}")], None, many(100)),
    ),
    "actions": (
        "cost limit",
        lambda: design(many(1000, actions=[{"do": [BUMP]}] * 3000), state=COUNTER),
    ),
    "shared checks": (
        "cost limit",
        lambda: design(
            *written_out(1999, acceptRule="$r"), rules={"r": {"checks": [{"when": True}] * 5000}}
        ),
    ),
    "long runs on many targets": (
        "cost limit",
        lambda: design(A, many(1000, acceptRule=LEVEL), **one_rank()),
    ),
    "patterns": ("500,000", lambda: design(*written_out(1999, acceptRule={"acceptFrom": ["d"]}))),
    "conditions": (
        "500,000",
        lambda: design(
            many(1000), winCondition=step("anyOf", of=[step("allCardsIn", depots="Cell")] * 6000)
        ),
    ),
    "readouts": (
        "2,000 readouts",
        lambda: design(
            many(1000), properties={"p": "index(it)"}, readouts=[{"show": "p", "at": "c"}] * 6000
        ),
    ),
}

# These load, and their deals, listings and moves must come to an end soon.
HEAVY = {
    "a full mebibyte": lambda: padded(b" ")[:-1],
    "unknown keys": lambda: design(**{f"key{n}": 1 for n in range(19_900)}),
    "state entries": lambda: design(A, B, state={f"s{n}": 1 for n in range(19_900)}),
    "empty packs": lambda: design(decks=[{}, *[{"suits": [], "count": 2**31 - 1}] * 6000]),
    "steps": lambda: design(A, dealRules=[step("flipTop", depot="a")] * 6600),
    "references by property": lambda: design(
        A,
        properties={f"p{n}": "a" for n in range(5000)},
        dealRules=[step("dealGroup", to=["p4999"] * 14_000, faceUp=1)],
    ),
    "doubtful shared rule": lambda: design(
        *written_out(1999, ejectRule="$r"),
        description="a" * 20_000,
        rules={"r": {"unit": {"buildUp": True, "buildDown": True}}},
    ),
    "2,000 depots": lambda: design(A, many(1000), many(998, "d"), dealRules=TO_A),
    "208 cards, staged": lambda: design(
        A, many(1000), decks=FOUR_PACKS, dealRules=TO_A, compoundMoves="Staged"
    ),
    "builds": lambda: design(A, many(1000, acceptRule={"buildDown": True}), dealRules=TO_A),
    "long runs": lambda: design(A, many(60, acceptRule=LEVEL), **one_rank()),
    "long units": lambda: design(
        depot("a", ejectRule={"unit": "Any"}),
        many(300, acceptRule={"rankIs": 2}, ejectRule={"unit": "Any"}),
        **one_rank(),
    ),
    "calls": lambda: design(
        A, many(250, acceptRule={"wildRank": 2, "wildDeclares": "suit"}), **one_rank()
    ),
    "swaps": lambda: design(
        depot("a", "Hand"),
        depot("b", acceptRule={**SEE_THROUGH, "build": {"direction": "Either", "wrap": True}}),
        decks=[{"count": 2}, {"suits": [], "jokers": 104, "to": "b"}],
        dealRules=[*TO_A, *TURN_B],
    ),
    "slides that save nobody": lambda: design(
        A,
        many(1000, landUnder=True),
        depot("stock", "Stock", acceptRule="none", ejectRule="Locked"),
        dealRules=[step("dealGroup", to="a", faceUp=51)],
        depotOnly=True,
        lossCondition=step("noLegalMoves"),
    ),
    "counts": lambda: scored(counts(3), many(100)),
    "sums": lambda: scored("sum(a, sum(c, sum(a)))", A, many(30), **one_rank()),
    "neighbours": lambda: scored("count(p in c, any(q in c, adjacent(p, q) && false))", many(500)),
    "squares": lambda: scored("let a=9;" + "let a=a*a+1;" * 90 + "a"),
    "deep properties": lambda: scored("p198", properties=chain(198, "P")),
    "deep calls": lambda: scored(nested(99, "1", lambda inner: f"max({inner},1)")),
    "deep lists": lambda: scored(nested(98, "1", lambda inner: f"sum(Stock,{inner})")),
    "brackets": lambda: scored("(" * 999 + "1" + ")" * 999),
    "loops that never end": lambda: design(A, state=COUNTER, dealRules=[loops(2, "n >= 0")]),
    "loops of nothing": lambda: with_trigger(
        [
            loops(
                1,
                "n >= 0",
                step("each", depots="a", do=[BUMP] + [step("each", depots=[], do=[])] * 900),
            )
        ]
    ),
    "triggers for ever": lambda: with_trigger([loops(1, "n >= 0")]),
    "moves for ever": lambda: with_trigger([loops(1, "n >= 0", step("move", from_="b", to="b"))]),
    "deals for ever": lambda: with_trigger(
        [step("dealGroup", from_="a", to="a", faceUp=10_000)], decks=FOUR_PACKS
    ),
    "shuffles for ever": lambda: with_trigger(
        [step("shuffle", depot="a"), step("shuffle", depot="b")] * 50, decks=FOUR_PACKS
    ),
    "references for ever": lambda: with_trigger([BUMP, step("dealGroup", to=["a"] * 19_000)]),
    "idle triggers": lambda: design(
        many(1000, triggers=[{"when": "n < 0", "do": []}] * 20),
        *with_trigger([BUMP])["depots"],
        state=COUNTER,
        dealRules=TO_A,
    ),
    "sends for ever": lambda: design(
        depot("a", autoSend=["b"], acceptRule=LEVEL),
        depot("b", autoSend=["c", "a"], acceptRule=LEVEL),
        many(10, acceptRule={**LEVEL, "when": False}),
        **one_rank(),
    ),
    "covered senders": lambda: design(
        many(200, "s", uncoveredBy=["c", "d"], autoSend=["stock"]),
        many(900, acceptRule="none"),
        many(890, "d", acceptRule="none"),
        depot("a", autoSend=["b"]),
        depot("b", autoSend=["a"]),
        decks=FOUR_PACKS,
        dealRules=[step("dealGroup", to="s", faceUp=1), *TO_A],
    ),
}
