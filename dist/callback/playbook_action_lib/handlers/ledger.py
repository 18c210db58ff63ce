"""Which handlers this run has notified on each host, and which of those have passed."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator
from typing import NamedTuple

from ..events.channel import Channel
from ..events.types import HandlerKey, Notifier
from ..internals.handlers import Handler, Handlers
from .identity import key_of


class Entry(NamedTuple):
    handler: Handler
    key: HandlerKey
    notifier: Notifier
    is_sure: bool


class Ledger:
    """Each change is sent at once, so that the action has the truth wherever the run ends."""

    def __init__(self, channel: Channel, first_id: int) -> None:
        self._send = channel.send
        self._next_id = itertools.count(first_id)
        self.next_play()

    def next_play(self) -> None:
        self._ids: dict[str, int] = {}
        self._open: dict[str, dict[int, Entry]] = {}

    def hosts(self) -> list[str]:
        return list(self._open)

    def entries(self, host: str) -> Iterator[Entry]:
        return iter(list(self._open.get(host, {}).values()))

    def owe(self, host: str, handler: Handler, handlers: Handlers, notifier: Notifier, is_sure: bool) -> Entry:
        entry = Entry(handler, key_of(handler, handlers), notifier, is_sure)
        # A meta handler gives no result to show that it ran, and acts only on the current run.
        if handler.meta:
            return entry
        if (identity := str(entry[1:])) not in self._ids:
            self._ids[identity] = next(self._next_id)
            self._send(
                {
                    "event": "debt",
                    "id": self._ids[identity],
                    "name": handler.name,
                    "path": handler.path,
                    "handler": entry.key,
                    "notifier": notifier,
                    "isSure": is_sure,
                }
            )
        self._open.setdefault(host, {})[self._ids[identity]] = entry
        self._send({"event": "owed", "debt": self._ids[identity], "host": host, "state": "owed"})
        return entry

    def settle(self, host: str, is_settled: Callable[[Entry], bool]) -> None:
        for number, entry in list(self._open.get(host, {}).items()):
            if is_settled(entry):
                del self._open[host][number]
                self._send({"event": "owed", "debt": number, "host": host, "state": "settled"})
