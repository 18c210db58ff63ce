"""Ansible's worker processes, and the thread that takes their results."""

from __future__ import annotations

import inspect
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from typing import Any

from .probe import expect


def use_own_python_locally() -> None:
    """Discovery would take the newest Python on PATH. A host's own ansible_python_interpreter never comes here."""
    from ansible.plugins import action as actions

    discover = actions.discover_interpreter
    expect("_connection" in actions.ActionBase.__init__.__code__.co_names)
    expect(list(inspect.signature(discover).parameters)[:2] == ["action", "interpreter_name"])

    def discovering(action: Any, interpreter_name: str, *args: Any, **kwargs: Any) -> Any:
        is_local = interpreter_name == "python" and str(action._connection.transport).endswith("local")
        return sys.executable if is_local else discover(action, interpreter_name, *args, **kwargs)

    actions.discover_interpreter = discovering


def on_results_thread_death(listener: Callable[[str], None]) -> None:
    """Without it Ansible waits for ever. The listener gets only the error's type, since its text may be no_log."""
    print_error = threading.excepthook

    def reporting(death: threading.ExceptHookArgs) -> None:
        print_error(death)
        if any(frame.f_code.co_name == "results_thread_main" for frame, _ in traceback.walk_tb(death.exc_traceback)):
            listener(death.exc_type.__name__)

    threading.excepthook = reporting


def prevent_second_results() -> None:
    os.register_at_fork(after_in_child=_drop_another_workers_handler)


def _drop_another_workers_handler() -> None:
    """In 2.19.3 a worker inherits the SIGTERM handler of the one before it, which raises once that one is gone.

    A batch ends with a SIGTERM to its workers. One that has only just sent its result takes the error for a failure to
    send, and sends another, which kills the next batch's thread.
    """
    if getattr(signal.getsignal(signal.SIGTERM), "__qualname__", "") == "WorkerProcess._term":
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
