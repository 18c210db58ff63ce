"""Changes the commands that Ansible starts, so that pinned host keys hold in them too."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence

from ..internals.processes import Word
from ..internals.ssh_libraries import SCRIPT

CONNECTION_HOLDERS = ("ansible-connection", "ansible_connection_cli_stub.py")


def through_wrapper(wrapper: str, args: Sequence[Word]) -> Sequence[Word]:
    """For an ssh that is named by its full path."""
    words = [os.fsdecode(word) for word in args[:8]]
    # sshpass has its own options first.
    candidates = words if os.path.basename(words[0]) == "sshpass" else words[:1]
    for at, word in enumerate(candidates):
        name = os.path.basename(word)
        if name not in ("ssh", "scp", "sftp") or os.path.dirname(word) in ("", os.path.dirname(wrapper)):
            continue
        if not wrapper:
            raise OSError("known_hosts cannot be enforced, because there is no ssh on PATH")
        wrapped = ["env", f"PLAYBOOK_ACTION_SSH={word}", wrapper] if name == "ssh" else [word, "-S", wrapper]
        return [*args[:at], *wrapped, *args[at + 1 :]]
    return args


def with_pinned_libraries(known_hosts: str, args: Sequence[Word]) -> Sequence[Word]:
    """For the Python that holds a persistent connection."""
    is_holder = len(args) > 1 and os.path.basename(os.fsdecode(args[1])) in CONNECTION_HOLDERS
    is_python = os.fsdecode(args[0]) == sys.executable
    return [args[0], SCRIPT, known_hosts, *args[1:]] if is_python and is_holder else args
