"""Per-host counts, and what they say about a failure."""

from __future__ import annotations

from typing import Any

# AggregateStats' attributes, in the order of the PLAY RECAP.
COUNTERS = ("ok", "changed", "dark", "failures", "skipped", "rescued", "ignored")
OK, CHANGED, UNREACHABLE, FAILED, SKIPPED, RESCUED, IGNORED = range(7)


def row_of(stats: Any, host: str) -> list[int]:
    return [getattr(stats, counter).get(host, 0) for counter in COUNTERS]


class Counts:
    """Ansible counts a result before it calls back, so the counter that grew labels a failure exactly."""

    def __init__(self, live_stats: Any) -> None:
        self._live_stats = live_stats
        self._rows: dict[str, list[int]] = {}

    @property
    def is_live(self) -> bool:
        return self._live_stats is not None

    def last(self, host: str) -> list[int]:
        return self._rows.get(host) or [0] * len(COUNTERS)

    def read(self, host: str) -> list[int]:
        self._rows[host] = row_of(self._live_stats, host)
        return self._rows[host]

    def estimate(self, host: str, status: str, changed: bool, ignored: bool, rescuable: bool) -> list[int]:
        """Stands in for `read` where the live stats cannot be found. The final recap corrects it."""
        if status == "skipped":
            grown = [SKIPPED]
        elif status == "ok" or ignored:
            grown = [OK, *([CHANGED] if changed else []), *([IGNORED] if ignored else [])]
        elif status == "unreachable":
            grown = [UNREACHABLE]
        else:
            grown = [RESCUED if rescuable else FAILED]
        self._rows[host] = [count + (index in grown) for index, count in enumerate(self.last(host))]
        return self._rows[host]


def outcome_of(before: list[int], after: list[int]) -> str:
    if after[RESCUED] > before[RESCUED]:
        return "rescued"
    return "ignored" if after[IGNORED] > before[IGNORED] else "fatal"
