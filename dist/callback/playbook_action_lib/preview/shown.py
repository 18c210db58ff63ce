"""A task in the words that a plan shows to its reader. They are never compared."""

from __future__ import annotations

import re
import shlex
from collections.abc import Mapping

from ..events.changes import COMMANDS
from ..internals import options
from ..internals.tasks import listed

TELLING = ("name", "path", "dest", "src", "url", "repo", "version", "method", "state")
# The modules that have a name of their own for `cmd`.
COMMAND_ARGUMENT = {"expect": "command", "powershell": "script"}
CIRCUMSTANCES = ("chdir", "executable", "creates", "removes")
# A command is shown with these arguments and keywords, and with no others.
OF_A_COMMAND = ("cmd", "argv", *COMMAND_ARGUMENT.values(), *CIRCUMSTANCES)
KEYWORDS = ("become", "become_user", "delegate_to")
# Each outranks its keyword.
VARIABLES = {"become": "ansible_become", "become_user": "ansible_become_user"}


def short_name(action: str) -> str:
    return action.split(".")[-1].removeprefix("win_")


def runs_command(action: str) -> bool:
    return action in COMMANDS or action in COMMAND_ARGUMENT


def shown(action: str, arguments: Mapping[str, object], keywords: Mapping[str, object]) -> str:
    """A command whole. Of another module only what it acts on, since any other argument could be a secret."""
    text = _what(action, arguments)
    circumstances = " ".join(_circumstances(arguments, keywords)) if runs_command(action) else ""
    if not circumstances:
        return text
    text = text.rstrip()
    return text + ("\n" if "\n" in text else "  ") + f"# {circumstances}"


def _what(action: str, arguments: Mapping[str, object]) -> str:
    if isinstance(argv := arguments.get("argv"), list):
        return shlex.join(str(word) for word in argv)
    if command := arguments.get(COMMAND_ARGUMENT.get(action, "cmd")) or arguments.get("cmd"):
        return str(command) if runs_command(action) else f"{action} {command}"
    words = [f"{name}={arguments[name]}" for name in TELLING if arguments.get(name) is not None]
    return re.sub(r"(?<=://)[^/@\s]*@", "***@", " ".join([action, *words]))


def _circumstances(arguments: Mapping[str, object], keywords: Mapping[str, object]) -> list[str]:
    """Passwords travel on stdin and in the environment, so those values are left out."""
    becomes = str(keywords.get("become")).lower() not in ("none", "false", "no", "off", "n", "f", "0", "")
    environments = [each for each in listed(keywords.get("environment")) if isinstance(each, Mapping)]
    values = {
        **{name: arguments.get(name) for name in CIRCUMSTANCES},
        "become_user": becomes and (keywords.get("become_user") or options.become_user()),
        "delegate_to": keywords.get("delegate_to"),
        "environment": ",".join(sorted({str(name) for each in environments for name in each})),
    }
    words = [f"{name}={shlex.quote(str(value))}" for name, value in values.items() if value]
    return [*words, "stdin=(not shown)"] if arguments.get("stdin") else words
