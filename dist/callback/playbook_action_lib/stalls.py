"""Ansible waits for its workers' results for ever, also when the thread that takes them has died."""

from __future__ import annotations

import os
import signal
import threading
import traceback

from .channel import Channel


def guard_against_stalls(channel: Channel) -> None:
    os.register_at_fork(after_in_child=_drop_another_workers_handler)
    print_error = threading.excepthook

    def reporting(death: threading.ExceptHookArgs) -> None:
        print_error(death)
        if any(frame.f_code.co_name == "results_thread_main" for frame, _ in traceback.walk_tb(death.exc_traceback)):
            # The error's text could quote a no_log value.
            channel.send("stalled", error=death.exc_type.__name__)

    threading.excepthook = reporting


def _drop_another_workers_handler() -> None:
    """In 2.19.3 a worker inherits the SIGTERM handler of the one before it, which raises once that one is gone.

    A batch ends with a SIGTERM to its workers. One that has only just sent its result takes the error for a failure to
    send, and sends another, which kills the next batch's thread.
    """
    if getattr(signal.getsignal(signal.SIGTERM), "__qualname__", "") == "WorkerProcess._term":
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
