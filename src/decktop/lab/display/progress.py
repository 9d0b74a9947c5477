"""A progress bar, in a notebook or on standard error where that is a terminal."""

import html
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from datetime import timedelta

from decktop.lab.display.notebook import display, notebook_shell

_LONGEST = timedelta(days=9999).total_seconds()
_REDRAW_SECONDS = 0.2

Advance = Callable[[], None]


def progress_bar(label: str, total: int, done: int = 0) -> AbstractContextManager[Advance]:
    """Gives the function that counts one more done. `done` is what an earlier run did."""
    if notebook_shell():
        return _in_notebook(label, total, done)
    if sys.stderr and sys.stderr.isatty():
        return _in_terminal(label, total, done)
    return nullcontext(lambda: None)


def _time_left(elapsed: float | None, finished: float, remaining: float) -> str:
    """Goes by the whole run's pace, since results come in bursts."""
    if not (finished and elapsed):
        return "-:--:-- left"
    return f"{timedelta(seconds=round(min(elapsed * remaining / finished, _LONGEST)))} left"


@contextmanager
def _in_notebook(label: str, total: int, done: int) -> Iterator[Advance]:
    """Redraws plain HTML, which needs no widgets."""
    count = done
    started = drawn = time.monotonic()

    def bar() -> dict[str, str]:
        words = f"{count:,}/{total:,}, {_time_left(drawn - started, count - done, total - count)}"
        meter = f'<progress value="{count}" max="{total}"></progress>'
        markup = f"{html.escape(label)} {meter} {words}"
        return {"text/plain": f"{label} {words}", "text/html": markup}

    def advance() -> None:
        nonlocal count, drawn
        count += 1
        if (now := time.monotonic()) - drawn > _REDRAW_SECONDS:
            drawn = now
            output.update(bar(), raw=True)

    output = display(bar(), raw=True, display_id=True)
    try:
        yield advance
    finally:
        output.update({"text/plain": "", "text/html": ""}, raw=True)


@contextmanager
def _in_terminal(label: str, total: int, done: int) -> Iterator[Advance]:
    from rich import progress
    from rich.console import Console
    from rich.text import Text

    class TimeLeft(progress.ProgressColumn):
        def render(self, task: progress.Task) -> Text:
            left = _time_left(task.elapsed, task.completed - done, total - task.completed)
            return Text(left, "progress.remaining")

    columns = (
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeElapsedColumn(),
        TimeLeft(),
    )
    console = Console(stderr=True, soft_wrap=True)
    with progress.Progress(
        *columns, console=console, transient=True, redirect_stdout=sys.stdout.isatty()
    ) as bar:
        task = bar.add_task(label, total=total if total > 1 else None, completed=done)
        yield lambda: bar.advance(task)
