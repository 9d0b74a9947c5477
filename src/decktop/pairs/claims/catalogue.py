"""The claims in words, and how far each one's proof reaches. No status is kept here."""

from typing import NamedTuple


class Claim(NamedTuple):
    number: int
    title: str
    statement: str
    scope: str = ""
    """What its proof covers, and what it leaves to paper or to tests."""

    @property
    def id(self) -> str:
        return f"pairs^{self.number}"


INTERFACE = (1, 6, 7)
"""The claims about the window and the menus, which only a browser can check."""
MOVES = (2, 3, 4, 5, 8, 9, 10, 11, 12)
"""The claims that are proved of an event, and tested from the click to that event."""

_NEW_GAME = (
    "Covers the event NewGame in any state: the next deal of the same pack has no card showing or "
    "matched and no moves or time, and a running load, the scores and the ledger are as they were."
    " For a folder with more pictures than a game takes, the adapter sends Open for a fresh sample,"
    " and NewGame only if that fails; this is tested, not proved."
)
_OPEN = (
    "Covers the event Open in any state, with its manifest's arrival or failure: the board is "
    "kept, and either the error is set or the manifest is asked for in place of any running load. "
)

_WINDOW = (
    Claim(
        1,
        "Pairs window",
        "It shows the pack's name, the counters, the cards, the pack field and New Game. After a "
        "win the result stands where the cards were.",
    ),
    Claim(
        2,
        "Turn a card",
        "A click on a face-down card shows it. Two cards match only if they are the two of a pair.",
        "Covers the event Flip with any card number in any state: which cards show afterwards, "
        "that a pair is matched exactly when its two cards are turned in one move, and that a "
        "click on a matched card, the lone showing card or no card does nothing.",
    ),
    Claim(3, "New Game", "The button deals the pack in play again, from the start.", _NEW_GAME),
    Claim(
        4,
        "Open a pack",
        "Enter in the pack field starts loading that folder or URL, or says why not. The board "
        "stays as it is.",
        _OPEN + "Which text counts as an address is decided outside the core, and is not proved.",
    ),
    Claim(
        5,
        "Cancel loading",
        "Cancel stops the load and keeps the game.",
        "Covers the event CancelLoad in any state: the load ends, each of its requests is called "
        "off, and nothing else changes. When the button is offered is up to the page.",
    ),
    Claim(
        30,
        "Find a pair",
        "On a fresh deal, two cards with one face make one match in one move.",
        "Covers two calls of update on any fresh deal, for any two cards with the same face.",
    ),
    Claim(
        31,
        "A mismatch",
        "On a fresh deal, two cards with different faces both show, unmatched, for one move, "
        "until their timer turns them back.",
        "Covers two calls of update on any fresh deal, for any two cards with different faces; "
        "the timer that they ask for; and that no other timer turns them back. That the timer "
        "rings is up to the table.",
    ),
    Claim(
        32,
        "Win a game",
        "Perfect play wins a game of eight pairs, such as the opening one, in eight moves.",
        "Covers all sixteen calls of update on any shuffle of eight pairs, taking the pairs in the "
        "order of their numbers. Other orders and sizes follow on paper from the proved fact that "
        "a pair's two cards cost one move and remove that pair.",
    ),
)

_MENU = (
    Claim(6, "Pairs menu", "It has New Game, the Packs submenu and Open Packs Folder."),
    Claim(
        8,
        "Open the menu",
        "Opening it looks through the packs folder again, and keeps the game.",
        "Covers the event OpenMenu in any state: a listing is asked for unless one is under way, "
        "the board is kept, and the answer replaces the list. Reading the folder is not proved.",
    ),
    Claim(9, "New Game", "The menu item does what the window's button does.", _NEW_GAME),
    Claim(
        12,
        "Open Packs Folder",
        "It asks for the packs folder to be shown, and keeps the game.",
        "Covers the event OpenFolder in any state: one request goes out and only the ledger "
        "changes. Making the folder and showing it are done outside the core, and are not proved.",
    ),
)

_SUBMENU = (
    Claim(
        7,
        "Packs submenu",
        "It lists the bundled packs and then the installed ones, with a tick on the one in play.",
    ),
    Claim(
        10,
        "A bundled pack",
        "Choosing one loads it in place of any other load. Play goes on until it is ready.",
        "Covers the event OpenBundled in any state, for any manifest within the limits: the "
        "running load is called off, every picture is asked for, and the board is kept.",
    ),
    Claim(
        11,
        "An installed pack",
        "Choosing one loads it in the same way, or ends in an error.",
        _OPEN + "Reading the pack's files is not proved.",
    ),
)

_INVARIANTS = (
    Claim(
        20,
        "The board is a deal of the pack",
        "It holds as many different faces of the pack as the pack has pairs, each on two cards, "
        "in an order drawn from the seed.",
        "Both shuffles are permutations, and each is the Fisher-Yates shuffle by the seed's rolls "
        "for that deal, by a loop invariant; every card has a face of the pack, which just one "
        "other card shares. Faces differ as entries of the manifest, which may look alike. That "
        "the rolls are fair is tested, not proved.",
    ),
    Claim(
        21,
        "At most two unmatched cards show",
        "A third card turns the two before it back.",
        "The function is_face_up, which the view calls, is never true of three unmatched cards.",
    ),
    Claim(
        22,
        "Won exactly when all is matched",
        "A game has a finishing time when, and only when, no card is unmatched.",
        "A time is recorded exactly when no pair is left, which is exactly when every card is "
        "matched. It runs from the first card to the last, by the times that the events carry.",
    ),
    Claim(
        23,
        "The game can always be won",
        "No position is a dead end.",
        "Wherever a pair is left, two calls of update remove exactly one. Repeating that until "
        "none of the finitely many is left is argued on paper.",
    ),
    Claim(
        24,
        "Moves count pairs turned",
        "The moves are half the cards turned in this game, rounded down.",
        "The count of cards turned rises by one on just those clicks that turn a card, and is "
        "twice the moves, plus one while a lone card shows.",
    ),
    Claim(
        25,
        "A matched card stays matched",
        "Nothing but a new deal takes a match back.",
        "Within a deal no event moves a card or brings a pair back, and a matched card is face "
        "up. Only New Game and a load's last picture deal.",
    ),
    Claim(
        26,
        "Best scores only improve",
        "No event worsens or forgets a pack's fewest moves or shortest time.",
        "A win keeps the better of each; a read absorbs every entry, by a loop invariant; a write "
        "holds every record, follows a good read and overtakes no other. This is about the "
        "records that the core holds: the file itself, and that a read adds no record of its own, "
        "are only tested, as is that each pack and size has a key of its own.",
    ),
    Claim(
        27,
        "No request is lost",
        "Each request is awaited until it is answered or called off, and is then over for good.",
        "A ledger kept from the requests that really go out always equals the core's: ids are "
        "fresh, only awaited ones are called off, and none is awaited again. That a reply ever "
        "comes, and the limit of six at a time, are outside the core, and are not proved.",
    ),
    Claim(
        28,
        "A late reply changes nothing",
        "A reply that was called off, replaced or already given has no effect.",
        "Any kind of reply whose id is not awaited leaves the whole model equal and asks for "
        "nothing, and the requests of a load that has ended are not awaited.",
    ),
    Claim(
        29,
        "Only a finished pack changes the board",
        "The one reply that touches the board is the last picture of the running load.",
        "Any other reply leaves the board equal, and a pack is dealt only with a picture for "
        "every face, each the answer to that load's own request. That a picture which is "
        "called ready can be drawn is not proved.",
    ),
)

GROUPS = {
    "Pairs window": _WINDOW,
    "Pairs menu": _MENU,
    "Packs submenu": _SUBMENU,
    "Invariants": _INVARIANTS,
}
CLAIMS = sorted(claim for group in GROUPS.values() for claim in group)

TRUSTED = (
    "Python and z3.",
    "The prover, which runs the core on stand-ins, and the lint that keeps the core to what the "
    "prover can follow. Seeded faults test both.",
    "The specification: that its formulas say what these sentences say.",
    "The symbolic versions of the core's eight helpers, which are tested against the real ones.",
    "That the opening pack has at least two pairs, a face for each pair and a picture for each "
    "face, and that a saved game comes back as it was saved. Both are tested.",
    "Everything around the core is tested, not proved: the adapter and its view, the page, "
    "parsing, files, pictures and the network.",
)
