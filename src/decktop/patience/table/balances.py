"""The running balance of a design whose score is carried from deal to deal."""

from decktop.patience.table.attempt import Attempt


def _account(attempt: Attempt) -> str | None:
    """Names the balance that a deal counts towards. Each set of house rules has its own."""
    rules = attempt.turn.board.rules
    return rules.options.house_rules if rules.file.scoring and rules.file.scoring.carry else None


def balance(attempt: Attempt) -> int | None:
    """Adds the score to what was carried into the deal. None if the design carries nothing."""
    account = _account(attempt)
    return None if account is None else closing(attempt).get(account, 0)


def closing(attempt: Attempt) -> dict[str, int]:
    """Gives the balances that the next deal starts from."""
    return _moved(attempt, dict(attempt.carried), _counted(attempt))


def taken_up(attempt: Attempt, balances: dict[str, int]) -> Attempt:
    """Goes on with an earlier deal, whose score so far is already in these balances."""
    return attempt._replace(carried=_moved(attempt, balances, -_counted(attempt)))


def cleared(attempt: Attempt) -> Attempt:
    """Starts the balance afresh with this deal."""
    account = _account(attempt)
    return attempt._replace(carried={k: v for k, v in attempt.carried.items() if k != account})


def _counted(attempt: Attempt) -> int:
    return stake.score if (stake := attempt.stake) else attempt.turn.score or 0


def _moved(attempt: Attempt, balances: dict[str, int], amount: int) -> dict[str, int]:
    account = _account(attempt)
    return balances if account is None else {**balances, account: balances.get(account, 0) + amount}
