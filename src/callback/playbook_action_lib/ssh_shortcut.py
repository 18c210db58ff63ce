"""Starts ssh as the action's wrapper would, but with no shell, whose cost adds up over several commands a task."""

from __future__ import annotations

import contextlib
import hashlib
import os
import shutil
import subprocess
from typing import Any


def take_shortcut(wrapper: str) -> None:
    if shutil.which("ssh") != wrapper:
        return
    start = subprocess.Popen.__init__

    def starting(self: Any, args: Any, *more: Any, **options: Any) -> None:
        # Ansible's ssh connection passes bytes, and the host's command last. Another `env` could change the answer.
        is_connection = isinstance(args, list) and args[:1] == [b"ssh"] and not more and "env" not in options
        if is_connection and (answer := _answer_for(wrapper, args[1:-1])):
            real, *words = answer.split(b"\0")[1:-1]
            # Called by the wrapper's name, ssh starts the wrapper for a bastion.
            args, options = [wrapper, *words, args[-1]], {**options, "executable": real}
        start(self, args, *more, **options)

    setattr(subprocess.Popen, "__init__", starting)  # noqa: B010 (mypy forbids the assignment)


def _answer_for(wrapper: str, words: list[bytes]) -> bytes:
    """Kept in a file, since each task has a new process. Empty if the wrapper has to run itself."""
    question = repr((words, os.environ.get("SSH_AUTH_SOCK"))).encode()
    path = f"{wrapper}.{hashlib.sha256(question).hexdigest()}"
    with contextlib.suppress(OSError), open(path, "rb") as file:
        return file.read()
    try:
        answer = subprocess.check_output([wrapper, "--print-command", *words], stdin=subprocess.DEVNULL)
        # Another process must never read half of it.
        with open(f"{path}.{os.getpid()}", "wb") as unfinished:
            unfinished.write(answer)
        os.replace(unfinished.name, path)
    except (OSError, subprocess.CalledProcessError):
        return b""
    return answer
