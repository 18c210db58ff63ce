"""Collects the warnings and deprecations that Ansible prints. No callback carries them all."""

from __future__ import annotations

from typing import Any

from ansible.utils.display import Display

from .channel import Channel, long_text
from .masking import masked

PREFIXES = ("[WARNING]", "[DEPRECATION WARNING]")


class PrintedWarnings:
    """They wait for the next event, which tells whether they came from a no_log task."""

    def __init__(self, channel: Channel) -> None:
        self._channel = channel
        display = Display()
        # Inventory and parser warnings are printed before any callback is loaded.
        self.waiting: list[str] = [*getattr(display, "_warns", ()), *getattr(display, "_deprecations", ())]
        show = display.display

        def showing(msg: Any, *args: Any, **kwargs: Any) -> Any:
            if isinstance(msg, str) and msg[:40].lstrip().startswith(PREFIXES):
                self.waiting.append(msg)
            return show(msg, *args, **kwargs)

        display.display = showing

    def settle(self, no_log: bool) -> None:
        waiting, self.waiting = self.waiting, []
        for text in () if no_log else waiting:
            self._channel.send("warning", text=long_text(masked(text)))
