"""Has the solver learn the catalogue's designs, so that nobody need wait for that.

    python -m tools.learn_catalogue [--all]

It learns the designs whose rules are new. Give it `--all` after any change to the solver.
"""

import json
import sys
from concurrent.futures import ProcessPoolExecutor

from decktop import patience
from decktop.core.jobs import complete
from decktop.patience.solver.learning import learn
from decktop.patience.solver.learnt import SHIPPED, as_numbers, digest_of
from tools.winnable import winnable


def lesson(name: str) -> list[int]:
    return as_numbers(complete(learn(patience.load(name)._rules)))


def main(relearns: bool) -> None:
    known = {} if relearns else json.loads(SHIPPED.read_bytes())
    names = {digest_of(rules): name for name, rules in winnable().items()}
    new = [digest for digest in names if digest not in known]
    with ProcessPoolExecutor() as pool:
        known.update(zip(new, pool.map(lesson, [names[each] for each in new]), strict=True))
    lines = ",\n".join(f'  "{digest}": {json.dumps(known[digest])}' for digest in names)
    SHIPPED.write_text(f"{{\n{lines}\n}}\n", encoding="ascii")


if __name__ == "__main__":
    main("--all" in sys.argv)
