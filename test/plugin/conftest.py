import sys
from pathlib import Path

import pytest

sys.path.insert(0, str(Path(__file__).parents[2] / "src/callback"))


@pytest.fixture(scope="session", autouse=True)
def ansible_plugins():
    from ansible.plugins import loader

    # Before 2.15, importing the loader is enough.
    getattr(loader, "init_plugin_loader", lambda: None)()


@pytest.fixture
def executor():
    """Ansible's own, for the hosts a and b, before any play."""
    from ansible.executor.playbook_executor import PlaybookExecutor
    from ansible.inventory.manager import InventoryManager
    from ansible.parsing.dataloader import DataLoader
    from ansible.vars.manager import VariableManager
    from playbook_action_lib.internals.executor import Executor

    loader = DataLoader()
    inventory = InventoryManager(loader, "a,b,")
    return Executor(PlaybookExecutor(["site.yml"], inventory, VariableManager(loader, inventory), loader, {}))


@pytest.fixture
def load_play(executor):
    return lambda tasks, **more: executor.load_play({"hosts": "all", "gather_facts": False, "tasks": tasks, **more})
