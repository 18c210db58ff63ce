"""Collects the warnings and deprecations that Ansible prints. No callback carries them all."""

from __future__ import annotations

from ..internals.display import on_warning
from .channel import Channel, long_text


class PrintedWarnings:
    """They wait for the next event, which tells whether they came from a no_log task."""

    def __init__(self, channel: Channel) -> None:
        self._channel = channel
        self.waiting: list[str] = []
        on_warning(lambda text: self.waiting.append(text))

    def settle(self, no_log: bool) -> None:
        waiting, self.waiting = self.waiting, []
        for text in () if no_log else waiting:
            self._channel.send({"event": "warning", "text": long_text(text)})
