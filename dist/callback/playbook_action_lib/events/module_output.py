"""What Windows and network modules return in place of `msg` and `diff`. It is only shown, and never compared."""

from __future__ import annotations

import re
from collections.abc import Mapping

from ..internals.results import Values
from .json_values import as_line

# A device's commands hold credentials that nothing has named as secrets, and Ansible itself does not print them.
CREDENTIAL = re.compile(
    r"((?:password|passwd|passphrase|secret|psk|\bkey|[-_]key|key-string|\bauth (?:md5|sha\S*)"
    r"|(?:snmp|snmp-server|snmp-agent) community|snmp-server host \S+)\"?[ \t:=>]+)\S.*",
    re.I,
)


def commands_in(values: Values) -> str:
    """What a network module sends to its device, or the updates that win_updates installs."""
    given = values.get("commands") or values.get("updates")
    if isinstance(given, Mapping) and all(isinstance(each, Mapping) and "title" in each for each in given.values()):
        return "\n".join(as_line(update["title"]) for update in given.values())
    commands = given if isinstance(given, list) else [given] if isinstance(given, (str, Mapping)) else []
    return without_credentials("\n".join(filter(None, map(as_line, commands))))


def without_credentials(commands: str) -> str:
    return CREDENTIAL.sub(r"\1***", commands)


def errors_in(values: Values) -> str:
    """PowerShell's error records, or whatever else a module has under `error`."""
    given = values.get("error")
    errors = given if isinstance(given, list) else [given] if isinstance(given, (str, Mapping)) else []
    return "\n".join(filter(None, map(_error_text, errors)))


def _error_text(error: object) -> str:
    if not isinstance(error, Mapping):
        return as_line(error)
    parts = [error.get("error_details"), error.get("exception")]
    messages = [part.get("message") for part in parts if isinstance(part, Mapping)]
    # `output` is the record as PowerShell prints it, with the script's line.
    text = next(filter(None, [error.get("output"), *messages]), error)
    return as_line(text).replace("\r\n", "\n").strip()


def powershell_streams(values: Values) -> dict[str, str]:
    """Under the names that other commands give them."""
    if "host_out" not in values:
        return {}
    output = values.get("output")
    printed = [values["host_out"], *(output if isinstance(output, list) else [])]
    streams = {"stdout": printed, "stderr": [values.get("host_err")]}
    return {
        name: "\n".join(as_line(part).replace("\r\n", "\n").rstrip() for part in parts if part not in (None, ""))
        for name, parts in streams.items()
    }
