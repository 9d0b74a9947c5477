"""The shortest win and the best score, by trying every line through the engine."""

from collections import deque


class TooMany(Exception):
    pass


def _key(board):
    if board.cut:  # such moves take the engine too long
        raise TooMany
    rules = board.rules
    piles = tuple(tuple(card[1 : 4 + rules.keeps_origins] for card in pile) for pile in board.piles)
    recycles = [
        board.recycles.get(depot.index, 0)
        for depot in rules.depots
        if depot.draw and (rules.reads_recycles or depot.draw.max_recycles is not None)
    ]
    redeals = board.redeals * (rules.reads_redeals or rules.redeal.limit is not None)
    given = (*sorted(board.seeds.items()), None, *sorted(board.called.items()))
    return piles, *board.state, *recycles, redeals, board.shuffles, given


def fewest_moves(game, most):
    """Gives None if there is no win. Raises `TooMany` after `most` positions."""
    queue, seen = deque([(game._turn, 0)]), {_key(game._turn.board)}
    while queue:
        turn, moves = queue.popleft()
        if turn.status == "won":
            return moves
        for after in map(turn.after, turn.moves.values()):
            if (key := _key(after.board)) not in seen:
                seen.add(key)
                queue.append((after, moves + 1))
        if len(seen) > most:
            raise TooMany
    return None


def best_end(game, most, counted=0):
    """Gives whether there is a win, and the best score of one, or else of any position.

    Past `counted` moves or recycles, each must add the same to the score wherever it is made.
    """
    sign = -1 if game._turn.board.rules.file.scoring.better == "Low" else 1
    queue, gains, best = deque([game._turn]), {}, (False, sign * game.score)
    for _ in range(most):
        turn = queue.popleft()
        best = max(best, (turn.status == "won", sign * turn.score))
        for after in map(turn.after, turn.moves.values()):
            board = after.board
            key = _key(board), min(board.moves, counted), min(sum(board.recycles.values()), counted)
            if key not in gains or sign * after.score > gains[key]:
                gains[key] = sign * after.score
                queue.append(after)
        if not queue:
            return best[0], sign * best[1]
    raise TooMany
