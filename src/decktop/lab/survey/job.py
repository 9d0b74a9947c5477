"""What a worker does with a deal."""

from decktop.core.text import Text
from decktop.lab.survey.rows import Row
from decktop.patience.jobs import Deal, solve_deal
from decktop.workers import is_cancelled


def survey_deal(design: Text, seconds: float, memory: int, deal: int) -> Row:
    result = solve_deal(design, Deal(deal, deal), seconds, memory, is_cancelled)
    cpu_s = round(result.cpu_s, 5)
    return Row(deal, result.verdict, len(result.moves), result.states, cpu_s, seconds, memory)
