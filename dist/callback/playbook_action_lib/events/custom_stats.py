"""The values of set_stats."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping

from ..internals.masking import masked
from ..internals.stats import CustomStat, Stats
from .json_values import as_json
from .types import CustomStatsReport

HIDDEN = "(hidden by no_log)"


def plain_report(stats: Stats, is_hidden: Callable[[str], bool]) -> CustomStatsReport:
    """All that the final stats show by themselves."""

    def shown(values: Mapping[object, object]) -> dict[str, object]:
        return {str(name): HIDDEN if is_hidden(str(name)) else as_json(value) for name, value in values.items()}

    run, hosts = shown(stats.run_values()), {host: shown(values) for host, values in stats.host_values().items()}
    texts = [
        (name, f"{name} {json.dumps(value)}") for values in [run, *hosts.values()] for name, value in values.items()
    ]
    hidden = {name: masked(name) for name, text in texts if masked(text) != text}
    return {"run": run, "hosts": hosts, "aggregated": [], "hidden": hidden, "ownShare": {}}


class CustomStats:
    """Watches the values being set: the final stats show neither which were sums nor which were no_log."""

    def __init__(self, live_stats: Stats) -> None:
        self.just_set: set[str] = set()
        self._aggregated: set[str] = set()
        self._hidden: set[str] = set()
        self._just_added: list[tuple[str, object]] = []
        # What tasks added for each host. A merge adds up this part, and counts the rest once.
        self._own_share = live_stats.blank()
        self._with_common_part: set[str] = set()
        live_stats.on_custom_stat(self._note)

    def _note(self, stat: CustomStat) -> None:
        self.just_set.add(stat.name)
        (self._aggregated.add if stat.is_added else self._aggregated.discard)(stat.name)
        if stat.is_run_wide and stat.is_added:
            self._just_added.append((stat.name, as_json(stat.value)))
        elif stat.is_run_wide:
            self._with_common_part.add(stat.name)
            self._own_share.forget(stat.name)

    def settle(self, no_log: bool, run_once: bool) -> None:
        if no_log:
            self._hidden |= self.just_set
        for name, value in self._just_added:
            if run_once:
                self._with_common_part.add(name)
            else:
                self._own_share.add(name, value)
        self.just_set, self._just_added = set(), []

    def report(self, stats: Stats) -> CustomStatsReport:
        # A value that is not settled is of a result that could not be read.
        hidden = self._hidden | self.just_set
        report, own = plain_report(stats, lambda name: name in hidden), self._own_share.run_values()
        mixed = sorted((self._with_common_part | hidden) & self._aggregated & set(report["run"]))
        report["aggregated"] = sorted(self._aggregated)
        report["ownShare"] = {name: None if name in hidden else own.get(name) for name in mixed}
        return report
