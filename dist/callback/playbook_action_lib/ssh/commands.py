"""The one patch of the programs that Ansible starts."""

from __future__ import annotations

import shutil

from ..internals.processes import Launch, rewrite_launches
from .pinning import through_wrapper
from .shortcut import without_shell


def rewrite_ssh_commands(wrapper: str, pins_host_keys: bool) -> None:
    is_on_path = bool(wrapper) and shutil.which("ssh") == wrapper

    def rewrite(launch: Launch) -> Launch:
        if is_on_path:
            launch = without_shell(wrapper, launch)
        args = through_wrapper(wrapper, launch.args) if pins_host_keys else launch.args
        return Launch(args, launch.is_plain, launch.executable)

    if is_on_path or pins_host_keys:
        rewrite_launches(rewrite)
