"""What the counts say about a result."""

from __future__ import annotations

from ..internals.stats import Counts, Stats
from .types import Outcome


class LiveCounts:
    """Ansible counts a result before it calls back, so the counter that grew labels a failure exactly."""

    def __init__(self, live_stats: Stats) -> None:
        self._live_stats = live_stats
        self._last: dict[str, Counts] = {}

    def read(self, host: str) -> tuple[Counts, Counts]:
        """The host's counts at the last reading, and now."""
        before, self._last[host] = self._last.get(host, Counts()), self._live_stats.counts(host)
        return before, self._last[host]


def outcome_of(before: Counts, after: Counts) -> Outcome:
    if after.rescued > before.rescued:
        return "rescued"
    return "ignored" if after.ignored > before.ignored else "fatal"
