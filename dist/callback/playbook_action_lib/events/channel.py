"""The pipe to the action."""

from __future__ import annotations

import json
import os
import threading
import time

from ..internals.masking import masked
from .types import AnsibleEvent, LongText

KEPT_AT_EACH_END = 16_000


def long_text(value: object) -> LongText:
    """The two ends of a long text are sent apart, so the action knows where a secret may have been cut."""
    text = "" if value is None else masked(str(value))
    if len(text) <= 2 * KEPT_AT_EACH_END:
        return text
    return text[:KEPT_AT_EACH_END], text[-KEPT_AT_EACH_END:]


class Channel:
    def __init__(self, path: str) -> None:
        # Opened without blocking, so that a dead reader is an error and not a hang.
        self._fd = os.open(path, os.O_WRONLY | os.O_NONBLOCK)
        os.set_blocking(self._fd, True)
        self._stop_file = f"{path}.stop"
        self._action_is_gone = False
        self._last_alive_event = time.monotonic()
        self._encode = json.JSONEncoder(separators=(",", ":"), default=str).encode
        self._new_lock()
        os.register_at_fork(after_in_child=self._new_lock)

    def _new_lock(self) -> None:
        # Loop items arrive on a second thread, and a worker may be forked while it holds the lock.
        self._lock = threading.RLock()

    def send(self, event: AnsibleEvent) -> None:
        data = (self._encode(event) + "\n").encode("ascii")
        with self._lock:
            try:
                while data:
                    data = data[os.write(self._fd, data) :]
            except BrokenPipeError:
                self._action_is_gone = True

    def show_life(self) -> None:
        """For long work that prints nothing, which `idle_timeout` would stop."""
        if time.monotonic() > self._last_alive_event + 1:
            self._last_alive_event = time.monotonic()
            self.send({"event": "alive"})

    def stop_requested(self) -> bool:
        """A broken pipe counts too, since the run of an action that was killed must not go on unseen."""
        return self._action_is_gone or os.path.exists(self._stop_file)
