"""The values of set_stats."""

from __future__ import annotations

import json
import math
from collections.abc import Mapping
from typing import Any

from .masking import masked

HIDDEN = "(hidden by no_log)"
RUN_WIDE = "_run"
# Ansible files run-wide values as those of a host "_run", so a real host of that name needs another key.
HOST_NAMED_RUN = "_run (the host)"


class CustomStats:
    """Watches the values being set: the final stats show neither which were sums nor which were no_log."""

    def __init__(self) -> None:
        self.just_set: set[str] = set()
        self._aggregated: set[str] = set()
        self._hidden: set[str] = set()
        self._just_added: list[tuple[str, Any]] = []
        # What tasks added for each host. A merge adds up this part, and counts the rest once.
        self._own_share: Any = None
        self._with_common_part: set[str] = set()

    def watch(self, live_stats: Any) -> None:
        replace, add = live_stats.set_custom_stats, live_stats.update_custom_stats
        self._own_share = type(live_stats)()

        def replacing(name: Any, value: Any, host: Any = None) -> Any:
            self.just_set.add(str(name))
            self._aggregated.discard(str(name))
            if host is None:
                self._with_common_part.add(str(name))
                self._own_share.custom.get(RUN_WIDE, {}).pop(str(name), None)
            return replace(name, value, HOST_NAMED_RUN if host == RUN_WIDE else host)

        def adding(name: Any, value: Any, host: Any = None) -> Any:
            owner = RUN_WIDE if host is None else HOST_NAMED_RUN if host == RUN_WIDE else host
            if host is None:
                self._just_added.append((str(name), as_json(value)))
            self.just_set.add(str(name))
            self._aggregated.add(str(name))
            # Ansible would call `replacing` for a first value.
            is_first = name not in live_stats.custom.get(owner, {})
            return (replace if is_first else add)(name, value, owner)

        live_stats.set_custom_stats, live_stats.update_custom_stats = replacing, adding

    def settle(self, no_log: bool, run_once: bool) -> None:
        if no_log:
            self._hidden |= self.just_set
        for name, value in self._just_added:
            if run_once:
                self._with_common_part.add(name)
            else:
                self._own_share.update_custom_stats(name, value)
        self.just_set, self._just_added = set(), []

    def report(self, stats: Any) -> dict[str, Any]:
        by_owner = {str(owner): self._shown(values) for owner, values in stats.custom.items()}
        texts = [
            (name, f"{name} {json.dumps(value)}") for values in by_owner.values() for name, value in values.items()
        ]
        run = by_owner.pop(RUN_WIDE, {})
        own = self._own_share.custom.get(RUN_WIDE, {}) if self._own_share else {}
        mixed = sorted((self._with_common_part | self._hidden) & self._aggregated & set(run))
        return {
            "run": run,
            "hosts": {RUN_WIDE if host == HOST_NAMED_RUN else host: values for host, values in by_owner.items()},
            "aggregated": sorted(self._aggregated),
            "hidden": {name: masked(name) for name, text in texts if masked(text) != text},
            "ownShare": {name: None if name in self._hidden else own.get(name) for name in mixed},
        }

    def _shown(self, values: Any) -> dict[str, Any]:
        return {str(name): HIDDEN if name in self._hidden else as_json(value) for name, value in values.items()}


def as_json(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {str(key): as_json(item) for key, item in value.items()}
    if isinstance(value, (list, tuple, set)):
        return [as_json(item) for item in value]
    if isinstance(value, float) and not math.isfinite(value):
        return str(value)
    if value is None or isinstance(value, (bool, int, float, str)):
        return value
    if "Vault" in type(value).__name__ or "Encrypted" in type(value).__name__:
        return "(encrypted)"  # str() would decrypt it.
    return value.isoformat() if hasattr(value, "isoformat") else str(value)
