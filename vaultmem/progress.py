"""Progress for long jobs: a bar in a terminal, one line elsewhere."""

import logging
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from vaultmem.errors import logger


@contextmanager
def progress(description: str, total: int, quiet_below: int = 0) -> Iterator[Callable[[int], None]]:
    """Yields a function to call with the number of items just done."""
    if total <= quiet_below or not logger.isEnabledFor(logging.INFO):
        yield lambda done: None
    elif not sys.stderr.isatty():
        logger.info(f"{description} ({total:,})…")
        yield lambda done: None
    else:
        from rich.console import Console
        from rich.progress import Progress

        with Progress(console=Console(stderr=True), transient=True) as bar:
            task = bar.add_task(description, total=total)
            yield lambda done: bar.advance(task, done)
