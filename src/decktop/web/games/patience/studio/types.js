/** What the studio's routes answer; `patience/studio/` builds it. */

/** Lines and columns count characters from 1. Line 0 is the whole text. @typedef {{line: number, column: number, path: string}} Place */

/** @typedef {Place & {message: string, isWarning: boolean}} Fault */

/** An expression, and what its names stand for. @typedef {{expression: string, depot: string | null, card: number | null}} Question */

/** The key that refused a move. @typedef {Place & Omit<Question, "expression"> & {expression: string | null}} Cause */

/** A design and a game of it. A null move is an undo. @typedef {{text: string, deal: number, moves: (string | null)[]}} Trial */

/**
 * @typedef {object} Outcome
 * @property {import("../types.js").View} view
 * @property {import("../types.js").Frame[]} frames
 * @property {number} played How many of the trial's moves the rules allowed.
 * @property {{reason: string, cause: Cause | null} | null} refusal Of the move after those.
 */

/** @typedef {{faults: Fault[], table: Outcome | null}} Verdict */

/** @typedef {{id: string, title: string, savedAt: string, design: string | null}} Listed */
