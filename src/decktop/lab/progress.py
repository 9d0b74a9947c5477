"""A progress bar on standard error, where that is a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta

_LONGEST = timedelta(days=9999).total_seconds()


@contextmanager
def progress_bar(label: str, total: int, done: int = 0) -> Iterator[Callable[[], None]]:
    """Gives the function that counts one more done. `done` is what an earlier run did."""
    if not sys.stderr.isatty():
        yield lambda: None
        return
    from rich import progress
    from rich.console import Console
    from rich.text import Text

    class TimeLeft(progress.ProgressColumn):
        """Shows the time left by the whole run's pace, since results come in bursts."""

        def render(self, task: progress.Task) -> Text:
            if task.completed <= done or not task.elapsed:
                return Text("-:--:-- left", "progress.remaining")
            left = task.elapsed * (total - task.completed) / (task.completed - done)
            return Text(
                f"{timedelta(seconds=round(min(left, _LONGEST)))} left", "progress.remaining"
            )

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
