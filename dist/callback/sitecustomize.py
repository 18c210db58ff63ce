"""Has the vault watched from the moment that Ansible imports it.

Python runs this as it starts, from PYTHONPATH.
"""

from __future__ import annotations

import importlib.machinery
import importlib.util
import os
import sys
from typing import Any

HERE = os.path.dirname(__file__)


class VaultFinder:
    def find_spec(self, name: str, *_: Any) -> Any:
        if name != "ansible.parsing.vault":
            return None
        sys.meta_path.remove(self)
        spec: Any = importlib.util.find_spec(name)
        execute = spec.loader.exec_module

        def executing(module: Any) -> None:
            execute(module)
            _watch(module)

        spec.loader.exec_module = executing
        return spec


def _watch(vault_module: Any) -> None:
    # Only now, since this Python could have been a launcher that starts Ansible's.
    rest = [folder for folder in os.environ.pop("PYTHONPATH", "").split(os.pathsep) if folder and folder != HERE]
    if rest:
        os.environ["PYTHONPATH"] = os.pathsep.join(rest)
    folder = os.path.dirname(os.path.realpath(__file__))
    no_bytecode, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    sys.path.insert(0, folder)
    try:
        from playbook_action_lib.internals.vault import stand_in_for_locked_files
        from playbook_action_lib.secrets.feed import watch_vault

        if os.environ.pop("PLAYBOOK_ACTION_IMPACT_ONLY", ""):
            stand_in_for_locked_files(vault_module)
        watch_vault(vault_module, os.environ.pop("PLAYBOOK_ACTION_VAULT"))
    except Exception:
        pass  # The plugin finds that nothing is watching, and ends the run.
    finally:
        sys.path.remove(folder)
        sys.dont_write_bytecode = no_bytecode


sys.meta_path.insert(0, VaultFinder())
sys.path[:] = [folder for folder in sys.path if folder not in (HERE, os.path.dirname(os.path.realpath(__file__)))]

if (shadowed := importlib.machinery.PathFinder.find_spec("sitecustomize")) and shadowed.loader:
    shadowed.loader.exec_module(importlib.util.module_from_spec(shadowed))
