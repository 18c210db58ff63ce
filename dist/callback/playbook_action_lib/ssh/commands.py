"""Holds each connection to the step's host keys, or to the user's own setting."""

from __future__ import annotations

import os

from ..events.types import PluginSettings
from ..internals import ssh_libraries
from ..internals.connections import on_switches
from ..internals.processes import rewrite_commands
from .pinning import through_wrapper, with_pinned_libraries


def hold_to_host_keys(settings: PluginSettings) -> None:
    if settings["pinsHostKeys"]:
        known_hosts, wrapper = os.environ.pop("PLAYBOOK_ACTION_KNOWN_HOSTS"), settings["sshWrapper"]
        ssh_libraries.trust_only(known_hosts)
        rewrite_commands(lambda args: with_pinned_libraries(known_hosts, through_wrapper(wrapper, args)))
    elif accepting := {name: os.environ[name] for name in settings["env"] if name.endswith("_AUTO_ADD")}:
        # The action cannot see a variable from a vault, a dynamic inventory or a play before the run.
        on_switches("host_key_checking", lambda insists: _accept_new_hosts(accepting, not insists))


def _accept_new_hosts(variables: dict[str, str], may_accept: bool) -> None:
    """The wrapper reads the first, and Paramiko's and libssh's plugins the others."""
    if may_accept:
        os.environ.pop("PLAYBOOK_ACTION_CHECKS_HOST", None)
        os.environ.update(variables)
    else:
        os.environ["PLAYBOOK_ACTION_CHECKS_HOST"] = "1"
        for name in variables:
            os.environ.pop(name, None)
