"""Random small designs near the classics, to which the solver's reductions apply."""

import random

from tests.patience.designs import depot, step
from tests.patience.solver.generated import SUITS, Wild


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
