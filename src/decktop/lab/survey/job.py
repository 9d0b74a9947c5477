"""What a worker does with a deal."""

import threading

from decktop.core.jobs import complete
from decktop.core.text import Text
from decktop.lab.survey.rows import Row
from decktop.patience.batch import Deal, solve_deal
from decktop.patience.budget import Budget
from decktop.workers import is_cancelled

_COMPILING = threading.Lock()
"""Or each thread of a Dask worker would check and compile the design for itself."""


def survey_deal(design: Text, budget: Budget, deal: int) -> Row:
    with _COMPILING:
        search = solve_deal(design, budget, Deal(deal, deal), by_cpu=True)
    result = complete(search, is_cancelled)
    cpu_s = round(result.cpu_s, 5)
    return Row(deal, result.verdict, len(result.moves), result.states, cpu_s, *budget)
