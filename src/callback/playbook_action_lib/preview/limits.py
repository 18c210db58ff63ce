"""Stops a template that loops for ever or grows without end."""

from __future__ import annotations

import contextlib
import resource
import signal
from collections.abc import Iterator

from .placeholders import placeholder

MAX_SECONDS = 5
MAX_GROWTH_BYTES = 256 * 2**20
PAST_THE_LIMIT = placeholder("limit", "")


class OutOfTime(BaseException):
    pass


def _stop(*_: object) -> None:
    raise OutOfTime


@contextlib.contextmanager
def within_time() -> Iterator[None]:
    """Of the processor, so that a busy machine gives the same answer."""
    signal.setitimer(signal.ITIMER_VIRTUAL, MAX_SECONDS, 1)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def watch_time() -> None:
    signal.signal(signal.SIGVTALRM, _stop)


def limit_growth() -> None:
    """From what is in use now. Only Linux says how much that is."""
    with contextlib.suppress(OSError, ValueError), open("/proc/self/statm", encoding="ascii") as file:
        in_use = int(file.read().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (in_use + MAX_GROWTH_BYTES, resource.getrlimit(resource.RLIMIT_AS)[1]))
