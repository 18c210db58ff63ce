"""The one patch of the programs that Ansible starts."""

from __future__ import annotations

from ..internals.processes import rewrite_commands
from .pinning import through_wrapper


def rewrite_ssh_commands(wrapper: str, pins_host_keys: bool) -> None:
    if pins_host_keys:
        rewrite_commands(lambda args: through_wrapper(wrapper, args))
