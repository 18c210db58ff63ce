"""The values of set_stats."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any

HIDDEN = "(hidden by no_log)"


class CustomStats:
    """Watches the values being set: the final stats show neither which were sums nor which were no_log."""

    def __init__(self) -> None:
        self.aggregated: set[str] = set()
        self.just_set: set[str] = set()
        self._hidden: set[str] = set()

    def watch(self, live_stats: Any) -> None:
        replace, add = live_stats.set_custom_stats, live_stats.update_custom_stats

        def replacing(name: Any, *args: Any, **kwargs: Any) -> Any:
            self.just_set.add(str(name))
            self.aggregated.discard(str(name))
            return replace(name, *args, **kwargs)

        def adding(name: Any, *args: Any, **kwargs: Any) -> Any:
            outcome = add(name, *args, **kwargs)
            self.just_set.add(str(name))
            self.aggregated.add(str(name))
            return outcome

        live_stats.set_custom_stats, live_stats.update_custom_stats = replacing, adding

    def settle(self, no_log: bool) -> None:
        if no_log:
            self._hidden |= self.just_set
        self.just_set = set()

    def values(self, stats: Any) -> dict[str, Any]:
        return {
            str(owner): {str(name): HIDDEN if name in self._hidden else _as_json(value) for name, value in own.items()}
            for owner, own in stats.custom.items()
        }


def _as_json(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {str(key): _as_json(item) for key, item in value.items()}
    if isinstance(value, (list, tuple, set)):
        return [_as_json(item) for item in value]
    if isinstance(value, float) and not math.isfinite(value):
        return str(value)
    if value is None or isinstance(value, (bool, int, float, str)):
        return value
    if "Vault" in type(value).__name__ or "Encrypted" in type(value).__name__:
        return "(encrypted)"  # str() would decrypt it.
    return value.isoformat() if hasattr(value, "isoformat") else str(value)
