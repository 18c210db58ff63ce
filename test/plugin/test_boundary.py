import pytest
from private_names import INTERNALS, PLUGIN, trespasses

# A callback has to derive from Ansible's class, and loads its parts without leaving bytecode.
ALLOWED = {"playbook_action.py": {"import ansible.plugins.callback", "sys.dont_write_bytecode ="}}
ALLOWED["sitecustomize.py"] = {"sys.dont_write_bytecode =", "spec.loader.exec_module ="}


def test_only_the_boundary_touches_ansible():
    outside = [path for path in PLUGIN.rglob("*.py") if INTERNALS not in path.parents]
    found = {str(path.relative_to(PLUGIN)): set(trespasses(path.read_text())) for path in outside}
    assert {name: each for name, each in found.items() if each} == ALLOWED


@pytest.mark.parametrize(
    "source",
    [
        "task._uuid",
        "getattr(task, name)",
        "values['_ansible_no_log']",
        "from ansible import context",
        "task.raw",
        "a.b = 1",
    ],
)
def test_the_check_refuses(source):
    assert list(trespasses(source))
