/** The view that `patience/table/view.py` and `layout.py` build, and what a window's parts share. */

/** @typedef {import("../../desktop/types.js").Wording} Wording */

/** An id, and a face unless the card is face-down. @typedef {[number, string | null]} Card */

/**
 * @typedef {object} Depot
 * @property {string} name
 * @property {string} spoken
 * @property {string} type
 * @property {number} x
 * @property {number} y
 * @property {number} angle
 * @property {boolean} offTable
 * @property {Wording | null} label
 * @property {"None" | "Down" | "Up" | "Left" | "Right" | "Radial"} fan
 * @property {number | null} fanWindow
 * @property {"Base" | "Center" | "Top"} fanAnchor
 * @property {number | null} faceUpStep
 * @property {number | null} faceDownStep
 * @property {boolean[]} dealt Which cards of a typical deal lie face-up here.
 * @property {number[]} covers The depots that lie on this one.
 * @property {string | null} suit The only one that it takes.
 * @property {string | null} unit
 * @property {boolean} isLoose
 * @property {boolean} isLocked
 * @property {boolean} isTapped Whether a tap ever does something here.
 * @property {boolean} grows Whether drops can lengthen its fan.
 * @property {boolean} isFed Whether dealing can lengthen it.
 * @property {"left" | "right"} [side] Where the page has moved it to, on a low table.
 * @property {boolean} starts Whether it ever takes a card when empty.
 * @property {boolean} isGap Whether the board decides what may fill it.
 * @property {{x: number, y: number, layer: number}} [onFelt] For a loose pile: its place, from 0 to 1
 *   across and down the felt, and its height among the others.
 */

/** The rules of some depots, in words. @typedef {{depots: number[], takes: string, refusals: Wording[], gives: string, tap: string, reflexes: string}} Explanation */

/**
 * @typedef {object} Readout
 * @property {string} name
 * @property {Wording | null} label
 * @property {"digits" | "gauge" | "mark"} style
 * @property {number} low
 * @property {number} high
 * @property {number | null} depot
 * @property {"auto" | "above" | "below" | "left" | "right"} side
 * @property {number} x
 * @property {number} y
 * @property {number} width
 * @property {boolean} isAid
 */

/**
 * @typedef {object} Option
 * @property {string} name
 * @property {string} label
 * @property {boolean} isSwitch
 * @property {[string, string][]} choices Each with its label.
 * @property {string} chosen
 * @property {string} usual The choice of the named variant, or else the default.
 */

/** Choices by option. @typedef {Record<string, string>} Choices */

/**
 * @typedef {object} Layout
 * @property {string} key Changes when the design does.
 * @property {string} title
 * @property {Wording} rules HTML, made by the server from Markdown with raw HTML off.
 * @property {Option[]} options
 * @property {string} houseRules Names the choices that are not the usual ones. Records go by it.
 * @property {"TopCenter" | "TopLeft"} anchor
 * @property {number[]} backs By card id.
 * @property {Depot[]} depots
 * @property {Explanation[]} explanations
 * @property {Readout[]} readouts
 * @property {Record<string, string>} partners Each rank's partner in a pair.
 * @property {boolean} dimsCovered
 * @property {boolean} offersHints
 * @property {boolean} reshuffles Whether cards can be shuffled after the deal.
 */

/** @typedef {{depot: number, calls: boolean, isPlain: boolean}} Target */

/**
 * A group that can be picked up. A free one is not the view's, and may be put anywhere.
 * @typedef {{text: string, depot: number, start: number, count: number, targets: Target[], isFree?: boolean}} Lift
 */

/** @typedef {"standard" | "microsoft"} Shuffle */

/** An unseen card at which a move has stopped, and what it may be. @typedef {Where & {choices: string[]}} Asked */

/** @typedef {{piles: Card[][], asks?: Asked}} Frame */

/**
 * What may be done outside the rules.
 * @typedef {object} Hand
 * @property {boolean} isOff Whether the rules are off.
 * @property {boolean} isFreeTable Whether there are none to switch on.
 * @property {boolean} isOpen Whether the design means cards to be laid on the bare felt.
 * @property {boolean} hasTools
 * @property {boolean} mayLieLoose
 * @property {boolean} isJudged False with the rules off or cards loose, when nothing is won or solved.
 * @property {boolean} isUsed Whether this deal has been played by hand.
 * @property {Record<number, Depot["fan"]>} fans For the depots that a tool has squared or fanned.
 */

/**
 * @typedef {object} View
 * @property {Layout} layout
 * @property {Card[][]} piles
 * @property {Hand} hand
 * @property {Record<number, string>} seeds
 * @property {Record<number, string>} called
 * @property {(number | boolean)[]} readouts
 * @property {Lift[]} lifts
 * @property {Record<number, "draw" | "recycle" | "action" | "redeal">} taps
 * @property {number} deal
 * @property {Shuffle} shuffle
 * @property {"playing" | "won" | "lost"} status
 * @property {"noMove" | "circling" | null} standstill
 * @property {string | null} cutShort Why the last move, or the deal, did not run to its end.
 * @property {boolean} keepsRecord False once the computer has played, or the hand.
 * @property {boolean} isOwnDeal Whether the player set it up, so that its number does not deal it.
 * @property {number | null} score
 * @property {number | null} balance The scores so far, if they are carried from deal to deal.
 * @property {number} moves
 * @property {{spent: number, since: number | null}} clock
 * @property {number | null} stock
 * @property {number | "unlimited" | null} redeals
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {boolean} isFirstDeal Whether the table has, untouched, the deal that it started with.
 * @property {boolean} isOutdated
 * @property {string | null} nextRules The next deal's title, if it has other house rules.
 * @property {string} nextKey The layout key of the design that the next deal will use.
 * @property {Shuffle} nextShuffle
 * @property {boolean} isOnePack Whether that design can have Microsoft's deals.
 */

/** A card by its position in a pile; index -1 is the empty place. @typedef {{depot: number, index: number}} Where */

/**
 * @typedef {object} TableControls What the parts of a table's window may do there.
 * @property {string} id
 * @property {import("./board.js").Board} board
 * @property {(move: object, note?: string) => void} play The note is shown once the move is made.
 * @property {(message: import("../../desktop/game-frame.js").Message) => void} say It stands until the position changes.
 * @property {AbortSignal} signal
 */
