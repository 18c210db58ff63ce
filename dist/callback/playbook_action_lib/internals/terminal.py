"""The moments at which Ansible's prompts can take their answers.

Prompts print their text and then flush the terminal. An answer typed before the flush is lost, or echoed, so each
listener is called just after it.
"""

from __future__ import annotations

import cmd
import termios
from collections.abc import Callable
from typing import Any, NamedTuple

from ansible.utils.display import Display

from .frames import callers
from .patching import replace


class Pause(NamedTuple):
    is_hidden: bool
    is_timed: bool


def on_variable_prompt(listener: Callable[[], None]) -> None:
    prompt, set_mode = Display.prompt, termios.tcsetattr
    awaits_no_echo = False

    def prompting(message: str, private: bool = False) -> Any:
        nonlocal awaits_no_echo
        awaits_no_echo = private
        if not private:
            listener()
        return prompt(message, private)

    def setting_mode(*args: Any) -> None:
        nonlocal awaits_no_echo
        set_mode(*args)
        if awaits_no_echo:  # getpass has just turned the echo off.
            awaits_no_echo = False
            listener()

    Display.prompt = staticmethod(prompting)
    replace(termios, "tcsetattr", setting_mode)


def on_pause(listener: Callable[[Pause], None]) -> None:
    flush = termios.tcflush

    def flushing(*args: Any) -> None:
        flush(*args)
        # The locals of the pause action on 2.14, and of Display.prompt_until since.
        pause = next((dict(frame.f_locals) for frame in callers() if "seconds" in frame.f_locals), {})
        # The question that follows Ctrl+C flushes too, and is the only one with interrupt_input.
        if not pause.get("interrupt_input"):
            listener(Pause(bool(pause.get("private", not pause.get("echo", False))), pause.get("seconds") is not None))

    replace(termios, "tcflush", flushing)


def on_debugger(listener: Callable[[], None]) -> None:
    loop = cmd.Cmd.cmdloop

    def looping(debugger: cmd.Cmd, intro: Any = None) -> None:
        listener()
        loop(debugger, intro)

    replace(cmd.Cmd, "cmdloop", looping)
