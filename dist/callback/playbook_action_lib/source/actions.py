"""What is known of Ansible's own modules. No list here can make a task safer than one that is in none."""

from __future__ import annotations

import re
import shlex
from collections.abc import Mapping

from ..events.changes import COMMANDS

CHANGES_NO_HOST = re.compile(
    r"debug|assert|fail|pause|ping|setup|stat|slurp|find|getent|set_fact|set_stats|include\w*|async_status"
    r"|add_host|group_by|validate_argument_spec|wait_for|wait_for_connection|\w+_facts|\w+_info"
)
TELLING = ("name", "path", "dest", "src", "url", "repo", "version", "method", "state")


def short_name(action: str) -> str:
    return action.split(".")[-1].removeprefix("win_")


def shown(action: str, arguments: Mapping[str, object]) -> str:
    """A command whole. Of another module only what it acts on, since any other argument could be a secret."""
    if isinstance(argv := arguments.get("argv"), list):
        return shlex.join(str(word) for word in argv)
    if arguments.get("cmd"):
        return str(arguments["cmd"]) if action in COMMANDS else f"{action} {arguments['cmd']}"
    words = [f"{name}={arguments[name]}" for name in TELLING if arguments.get(name) is not None]
    return re.sub(r"(?<=://)[^/@\s]*@", "***@", " ".join([action, *words]))
