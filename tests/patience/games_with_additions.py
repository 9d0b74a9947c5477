"""Real games that need what Decktop has added to the format."""

from tests.patience.designs import STOCK, depot, step

UP_IN_SUIT = {"seed": "Ace", "buildUp": True, "suit": "Same", "single": True}
DOWN_IN_COLOURS = {"buildDown": True, "suit": "AlternateColor"}
HIDDEN_STOCK = depot("stock", "Stock", offTable=True)
WASTE = depot("waste", "Waste", col=1, acceptRule="none")
FIVE_BY_FIVE = depot("square", repeat=25, perRow=5, col=2, ejectRule="Locked")
EVERY_LINE = (
    "let corner = first(square, true);"
    " sum(d in columnOf(corner), d.across) + sum(d in rowOf(corner), d.down)"
)


def foundations(**keys):
    rule = UP_IN_SUIT | keys
    return depot("home", "Foundation", repeat=4, col=3, acceptRule=rule, ejectRule="Locked")


def columns(count, rule, eject="FaceUp", **keys):
    return depot("column", repeat=count, row=1, acceptRule=rule, ejectRule=eject, **keys)


def building(name, depots, deal, **keys):
    win = {"kind": "allCardsIn", "depots": "Foundation"}
    return {"name": name, "depots": depots, "dealRules": deal, "winCondition": win, **keys}


def triangle(**keys):
    return step("dealGroup", to="column", faceDown="index(depot) - 1", faceUp=1, **keys)


def squares(name, across, down, target, *more):
    """The stock shows a card at a time, to be laid on any free square."""
    return {
        "name": name,
        "depots": [depot("stock", "Stock", acceptRule="none", autoFlipTop=True), *more],
        "dealRules": [step("flipTop", depot="stock")],
        "properties": {"across": across, "down": down, "points": EVERY_LINE},
        "scoring": {"value": "points"},
        "winCondition": {"kind": "expr", "when": f"all(square, !empty(it)) && points >= {target}"},
    }


GAMES = {
    # Klondike that turns three cards at first, then two, and then one.
    "gold rush": building(
        "Gold Rush",
        [
            STOCK
            | {"draw": {"to": "waste", "count": "3 - recycles", "recycle": True, "maxRecycles": 2}},
            WASTE,
            foundations(),
            columns(7, DOWN_IN_COLOURS | {"seed": "King"}, autoFlipTop=True),
        ],
        [triangle(roundRobin=True)],
    ),
    "thumb and pouch": building(
        "Thumb and Pouch",
        [
            STOCK | {"draw": {"to": "waste"}},
            WASTE,
            foundations(),
            columns(7, {"buildDown": True, "suit": "Different"}, autoFlipTop=True),
        ],
        [triangle()],
    ),
    "shamrocks": building(
        "Shamrocks",
        [
            HIDDEN_STOCK,
            foundations(),
            columns(
                18, {"build": {"direction": "Either"}, "seedNone": True, "capacity": 3}, "TopOnly"
            ),
        ],
        [step("dealGroup", to="column", faceUp=3)],
    ),
    # A castle whose cards go home as they turn up in the deal, if they can.
    "citadel": building(
        "Citadel",
        [
            HIDDEN_STOCK,
            foundations(suitIs=["Clubs", "Diamonds", "Hearts", "Spades"]),
            columns(8, {"buildDown": True}, "TopOnly"),
        ],
        [
            *(
                step("place", to=f"home-{number}", rank="Ace", suit=suit)
                for number, suit in enumerate(["Clubs", "Diamonds", "Hearts", "Spades"], 1)
            ),
            step(
                "each",
                depots=["column"] * 6,
                do=[
                    step(
                        "dealGroup",
                        faceUp=1,
                        to="let c = next(stock);"
                        " let h = first(home, top(it).suit == c.suit && count(it) + 1 == c.value);"
                        " if(empty(h), depot, h)",
                    )
                ],
            ),
        ],
    ),
    "poker squares": squares(
        "Poker Squares",
        "poker(rowOf(it))",
        "poker(columnOf(it))",
        200,
        FIVE_BY_FIVE | {"acceptRule": {"capacity": 1}},
    ),
    # The seventeenth card, left showing on the stock, is the starter.
    "cribbage squares": squares(
        "Cribbage Squares",
        "cribbage(rowOf(it), top(stock))",
        "cribbage(columnOf(it), top(stock))",
        61,
        FIVE_BY_FIVE | {"repeat": 16, "perRow": 4, "acceptRule": {"capacity": 1}},
    ),
}
