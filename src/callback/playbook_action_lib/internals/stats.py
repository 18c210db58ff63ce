"""The counts of the PLAY RECAP, and the values of set_stats."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

RUN_WIDE = "_run"
# Ansible files run-wide values as those of a host "_run", so a real host of that name needs another key.
HOST_NAMED_RUN = "_run (the host)"


class Counts(NamedTuple):
    ok: int = 0
    changed: int = 0
    unreachable: int = 0
    failures: int = 0
    skipped: int = 0
    rescued: int = 0
    ignored: int = 0


class CustomStat(NamedTuple):
    name: str
    value: object
    is_run_wide: bool
    is_added: bool


class Stats:
    def __init__(self, stats: Any) -> None:
        self._raw = stats

    def hosts(self) -> list[str]:
        return [str(host) for host in self._raw.processed]

    def counts(self, host: str) -> Counts:
        summary = self._raw.summarize(host)
        return Counts(*(summary[name] for name in Counts._fields))

    def run_values(self) -> dict[object, object]:
        return dict(self._raw.custom.get(RUN_WIDE, {}))

    def host_values(self) -> dict[str, Mapping[object, object]]:
        by_host = {str(owner): values for owner, values in self._raw.custom.items() if owner != RUN_WIDE}
        return {RUN_WIDE if host == HOST_NAMED_RUN else host: values for host, values in by_host.items()}

    def blank(self) -> Stats:
        return Stats(type(self._raw)())

    def add(self, name: str, value: object) -> None:
        self._raw.update_custom_stats(name, value)

    def forget(self, name: str) -> None:
        self._raw.custom.get(RUN_WIDE, {}).pop(name, None)

    def on_custom_stat(self, listener: Callable[[CustomStat], None]) -> None:
        stats = self._raw
        replace, add = stats.set_custom_stats, stats.update_custom_stats

        def owner_of(host: Any) -> Any:
            return RUN_WIDE if host is None else HOST_NAMED_RUN if host == RUN_WIDE else host

        def replacing(name: Any, value: Any, host: Any = None) -> Any:
            listener(CustomStat(str(name), value, host is None, is_added=False))
            return replace(name, value, owner_of(host))

        def adding(name: Any, value: Any, host: Any = None) -> Any:
            listener(CustomStat(str(name), value, host is None, is_added=True))
            # Ansible would call `replacing` for a first value.
            is_first = name not in stats.custom.get(owner_of(host), {})
            return (replace if is_first else add)(name, value, owner_of(host))

        stats.set_custom_stats, stats.update_custom_stats = replacing, adding
