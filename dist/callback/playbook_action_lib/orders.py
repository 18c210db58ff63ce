"""What the action asks of one run. src/record/events.ts describes the fields."""

from __future__ import annotations

import json
import os
import sys
from typing import Any


class Orders:
    def __init__(self, channel_path: str) -> None:
        with open(f"{channel_path}.settings", encoding="utf-8") as file:
            fields: dict[str, Any] = json.load(file)
        self.limit: list[str] = fields["limit"]
        self.leave_out = frozenset(fields["leaveOut"])
        self.is_partial: bool = fields["sharded"] or bool(self.leave_out)
        self.env: dict[str, str] = fields["env"]
        self.vault_feed: str | None = fields["vaultFeed"]
        self.own_python: bool = fields["ownPython"]
        self.ssh_wrapper: str = fields["sshWrapper"]
        self.pins_host_keys: bool = fields["pinsHostKeys"]
        # A playbook that an inventory script runs reads these orders too, while Ansible still needs the links.
        is_ours = all(playbook in sys.argv for playbook in fields["playbooks"])
        self.stand_ins: list[dict[str, str]] = fields["inlineFiles"] if is_ours else []

    def carry_out(self) -> None:
        """Those that need nothing of Ansible's. Python compiles the plugin at each start, so each is loaded on need."""
        for name, value in self.env.items():
            os.environ.setdefault(name, value)
        if self.stand_ins:
            from .stand_ins import withdraw

            withdraw(self.stand_ins)
        if self.own_python:
            _use_own_python_locally()
        if self.pins_host_keys:
            from .pinning import enforce

            enforce(self.ssh_wrapper)
        if self.ssh_wrapper:
            from .ssh_shortcut import take_shortcut

            take_shortcut(self.ssh_wrapper)


def _use_own_python_locally() -> None:
    """Discovery would take the newest Python on PATH. A host's own ansible_python_interpreter never comes here."""
    from ansible.plugins import action as actions

    discover = actions.discover_interpreter

    def discovering(action: Any, interpreter_name: str, *args: Any, **kwargs: Any) -> Any:
        is_local = interpreter_name == "python" and str(action._connection.transport).endswith("local")
        return sys.executable if is_local else discover(action, interpreter_name, *args, **kwargs)

    actions.discover_interpreter = discovering
