"""Sends an ssh that Ansible starts by its full path through the action's wrapper, so that pinned host keys hold."""

from __future__ import annotations

import os
from collections.abc import Sequence

from ..internals.processes import Word


def through_wrapper(wrapper: str, args: Sequence[Word]) -> Sequence[Word]:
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
