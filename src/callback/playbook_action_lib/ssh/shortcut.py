"""Starts ssh as the action's wrapper would, but with no shell, whose cost adds up over several commands a task."""

from __future__ import annotations

import contextlib
import hashlib
import os
import subprocess
from collections.abc import Sequence

from ..internals.processes import Launch, Word


def without_shell(wrapper: str, launch: Launch) -> Launch:
    # Ansible's ssh connection passes bytes, and the host's command last. Another environment could change the answer.
    if launch.args[0] != b"ssh" or not launch.is_plain or not (answer := _answer_for(wrapper, launch.args[1:-1])):
        return launch
    real, *words = answer.split(b"\0")[1:-1]
    # Called by the wrapper's name, ssh starts the wrapper for a bastion.
    return Launch([wrapper, *words, launch.args[-1]], is_plain=False, executable=real)


def _answer_for(wrapper: str, words: Sequence[Word]) -> bytes:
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
