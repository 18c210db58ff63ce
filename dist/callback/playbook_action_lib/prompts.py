"""Tells the action the moment a prompt can take its answer.

Prompts print their text and then flush the terminal. An answer typed before the flush is lost,
or echoed, so each event is sent just after it.
"""

from __future__ import annotations

import cmd
import os
import sys
import termios
from types import FrameType
from typing import Any

from ansible.utils.display import Display

from .channel import Channel


class Prompts:
    def __init__(self, channel: Channel) -> None:
        self._channel = channel
        self._variable: dict[str, Any] | None = None
        self._hidden_prompt_open = False
        self._watch_debugger()
        if os.isatty(0):
            self._watch_pauses()
            self._watch_variables()

    def expect_variable(self, name: str, hidden: bool, has_default: bool) -> None:
        self._variable = {"kind": "variable", "name": name, "hidden": hidden, "hasDefault": has_default}
        if not os.isatty(0) and not has_default:
            self._channel.send("prompt", **self._variable)
            # Ansible would go on and deploy the string "None".
            raise SystemExit(1)

    def _variable_is_ready(self) -> None:
        if self._variable:
            self._channel.send("prompt", **self._variable)

    def _watch_variables(self) -> None:
        prompt, set_mode = Display.prompt, termios.tcsetattr

        def prompting(message: str, private: bool = False) -> Any:
            self._hidden_prompt_open = private
            if not private:
                self._variable_is_ready()
            return prompt(message, private)

        def setting_mode(*args: Any) -> None:
            set_mode(*args)
            if self._hidden_prompt_open:  # getpass has just turned the echo off.
                self._hidden_prompt_open = False
                self._variable_is_ready()

        Display.prompt = staticmethod(prompting)
        setattr(termios, "tcsetattr", setting_mode)  # noqa: B010 (mypy forbids the assignment)

    def _watch_pauses(self) -> None:
        flush = termios.tcflush

        def flushing(*args: Any) -> None:
            flush(*args)
            pause = _pause_arguments(sys._getframe(1))
            # The question that follows Ctrl+C flushes too, and is the only one with interrupt_input.
            if not pause.get("interrupt_input"):
                hidden = bool(pause.get("private", not pause.get("echo", False)))
                self._channel.send("prompt", kind="pause", hidden=hidden, timed=pause.get("seconds") is not None)

        setattr(termios, "tcflush", flushing)  # noqa: B010

    def _watch_debugger(self) -> None:
        loop = cmd.Cmd.cmdloop

        def looping(debugger: cmd.Cmd, intro: Any = None) -> None:
            self._channel.send("prompt", kind="debugger")
            loop(debugger, intro)

        setattr(cmd.Cmd, "cmdloop", looping)  # noqa: B010


def _pause_arguments(frame: FrameType | None) -> dict[str, Any]:
    """The locals of the pause action on 2.14, and of Display.prompt_until since."""
    while frame is not None and "seconds" not in frame.f_locals:
        frame = frame.f_back
    return dict(frame.f_locals) if frame else {}
