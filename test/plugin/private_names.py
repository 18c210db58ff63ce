"""Finds where the plugin reaches into Ansible. As a script, it prints the private names that the boundary uses."""

import ast
import re
from pathlib import Path

PLUGIN = Path(__file__).parents[2] / "src/callback"
INTERNALS = PLUGIN / "playbook_action_lib/internals"
# `_replace` is a named tuple's public method.
PRIVATE = re.compile(r"_(?!replace$)[a-z]\w*")
PATCHING = {"getattr", "setattr", "hasattr", "delattr", "vars"}


def is_own(node):
    return isinstance(node, ast.Name) and node.id == "self"


def private_names(source):
    """Attributes of anything but self, and texts that could name one."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Attribute) and PRIVATE.fullmatch(node.attr) and not is_own(node.value):
            yield node.attr
        elif isinstance(node, ast.Constant) and isinstance(node.value, str) and PRIVATE.fullmatch(node.value):
            yield node.value


def trespasses(source):
    """All that only internals/ may do."""
    yield from private_names(source)
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            modules = [node.module or ""] if isinstance(node, ast.ImportFrom) else [each.name for each in node.names]
            yield from (f"import {name}" for name in modules if name.split(".")[0] == "ansible")
        elif isinstance(node, ast.Name) and node.id in PATCHING:
            yield node.id
        elif isinstance(node, ast.Attribute) and node.attr == "raw":
            yield ".raw"
        elif isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store) and not is_own(node.value):
            yield f"{ast.unparse(node)} ="


if __name__ == "__main__":
    print(*sorted({name for path in INTERNALS.glob("*.py") for name in private_names(path.read_text())}))
