"""The constants for a search that wants the shortest win or the best score."""

from decktop.patience.design.rules import Rules
from decktop.patience.solver import least_moves
from decktop.patience.solver.bindings.writer import Writer
from decktop.patience.solver.dead_ends import DeadEnds
from decktop.patience.solver.kernel import codes
from decktop.patience.solver.score_bounds import slope
from decktop.wasm.subset import Constants


def bindings(writer: Writer) -> dict[str, object]:
    if not writer.aim:
        return {}
    reductions = writer.reductions
    return {
        "LEFT_SINGLY": writer.listed(least_moves.left_singly(reductions)),
        "LEFT_BY_DRAWS": writer.listed(least_moves.left_by_draws(reductions)),
        "LEFT_FROM_THE_TOP": writer.listed(
            least_moves.left_from_the_top(reductions, writer.dominance)
        ),
        "CARRIED": Constants(DeadEnds(reductions).carries),
        **(
            score_bindings(writer)
            if writer.aim == codes.BEST_SCORE
            else {"SCORE": 0, "KEYED_TALLY": 0}
        ),
    }


def score_sign(rules: Rules) -> int:
    """Returns what to multiply a score by, so that more is better."""
    return -1 if rules.file.scoring and rules.file.scoring.better == "Low" else 1


def score_bindings(writer: Writer) -> dict[str, object]:
    rules, bonuses = writer.rules, writer.rules.bonuses
    score, scoring, depots = rules.score, rules.file.scoring, range(len(rules.depots))
    assert score
    assert scoring
    counters = {"moves": codes.MOVES, "recycles": codes.RECYCLES}
    return {
        "SCORE": writer.number(score),
        "SCORE_SIGN": score_sign(rules),
        "LEAST_SCORE": -4 * codes.MOST_GAIN if scoring.min is None else scoring.min,
        "KEYED_TALLY": writer.lowering.listed(
            place for name, place in counters.items() if slope(score.tree, name) is None
        ),
        "BONUSES": len(bonuses),
        "BONUS_FROM": Constants(n in sources for sources, _, _ in bonuses for n in depots),
        "BONUS_TO": Constants(n in targets for _, targets, _ in bonuses for n in depots),
        "BONUS_POINTS": Constants(points for _, _, points in bonuses),
    }
