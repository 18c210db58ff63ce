"""Connection plugins."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from ansible.module_utils.parsing.convert_bool import boolean
from ansible.plugins.connection import ConnectionBase


def on_switches(suffix: str, listener: Callable[[bool], None]) -> None:
    """Before a connection is set up, tells whether a variable of its host whose name ends so is true."""
    set_options = ConnectionBase.set_options

    def setting(connection: Any, task_keys: Any = None, var_options: Any = None, direct: Any = None) -> Any:
        if isinstance(var_options, Mapping):
            names = [name for name in var_options if str(name).startswith("ansible_") and name.endswith(suffix)]
            listener(any(boolean(var_options[name], strict=False) for name in names))
        return set_options(connection, task_keys=task_keys, var_options=var_options, direct=direct)

    ConnectionBase.set_options = setting
