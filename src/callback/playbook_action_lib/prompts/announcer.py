"""Sends an event for each prompt."""

from __future__ import annotations

import os

from ..events.channel import Channel
from ..events.types import VariablePromptEvent
from ..internals import terminal


class PromptAnnouncer:
    def __init__(self, channel: Channel) -> None:
        self._send = channel.send
        self._variable: VariablePromptEvent | None = None

    def watch(self) -> None:
        terminal.on_debugger(lambda: self._send({"event": "prompt", "kind": "debugger"}))
        if os.isatty(0):
            terminal.on_pause(self._pause_is_ready)
            terminal.on_variable_prompt(self._variable_is_ready)

    def expect_variable(self, name: str, hidden: bool, has_default: bool) -> None:
        self._variable = {
            "event": "prompt",
            "kind": "variable",
            "name": name,
            "hidden": hidden,
            "hasDefault": has_default,
        }
        if not os.isatty(0) and not has_default:
            self._variable_is_ready()
            # Ansible would go on and deploy the string "None".
            raise SystemExit(1)

    def _variable_is_ready(self) -> None:
        if self._variable:
            self._send(self._variable)

    def _pause_is_ready(self, pause: terminal.Pause) -> None:
        self._send({"event": "prompt", "kind": "pause", "hidden": pause.is_hidden, "timed": pause.is_timed})
