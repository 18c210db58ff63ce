"""The code of modules and plugins that did not come with Ansible, with the module_utils that it imports."""

from __future__ import annotations

import ast
import contextlib
import os
import re
from collections.abc import Iterator
from typing import NamedTuple

from ..internals import plugins
from .reads import Read, digest_of

# As Python and PowerShell name them.
UTILS = re.compile(
    r"ansible_collections\.(\w+\.\w+)\.([\w.]+)|ansible\.module_utils\.([\w.]+)|Ansible\.ModuleUtils\.\w+"
)


class Plugin(NamedTuple):
    exists: bool = False
    reads: frozenset[Read] = frozenset()
    # The texts in its code that could name a variable.
    words: frozenset[str] = frozenset()


class _Source(NamedTuple):
    read: Read
    imports: list[str]
    words: frozenset[str]


class Code:
    def __init__(self) -> None:
        self._plugins: dict[object, Plugin] = {}
        self._sources: dict[str, _Source] = {}

    def forget_names(self) -> None:
        """Loading a role can bring more plugins."""
        self._plugins = {key: plugin for key, plugin in self._plugins.items() if plugin.exists}

    def of(self, kind: str, name: str, collections: list[str]) -> Plugin:
        key = kind, name, tuple(collections)
        if key not in self._plugins:
            path = plugins.plugin_file(kind, name, collections)
            self._plugins[key] = self._follow(path) if path else Plugin()
        return self._plugins[key]

    def _follow(self, first: str) -> Plugin:
        # A Windows module's Python file has only its documentation.
        paths = [first, *filter(os.path.isfile, [f"{os.path.splitext(first)[0]}.ps1"])]
        sources: dict[str, _Source] = {}
        while paths:
            path = paths.pop()
            if path not in sources and not plugins.came_with_ansible(path):
                sources[path] = self._sources.get(path) or self._sources.setdefault(path, _source_of(path))
                paths += sources[path].imports
        words = sources[first].words if first in sources else frozenset()
        return Plugin(True, frozenset(source.read for source in sources.values()), words)


def _source_of(path: str) -> _Source:
    with open(path, encoding="utf-8", errors="surrogateescape") as file:
        text = file.read()
    names = [found[0] for found in UTILS.finditer(text)]
    files: list[str] = []
    words: set[str] = set()
    with contextlib.suppress(SyntaxError, ValueError):
        tree = ast.parse(text)
        # Its comments go, but for the line that names its interpreter.
        text = "".join(re.findall(r"^#!.*", text)) + ast.unparse(tree)
        for node in ast.walk(tree):
            if isinstance(node, ast.ImportFrom):
                dotted = [f"{node.module or ''}.{each.name}" for each in node.names]
                names += dotted
                base = os.path.join(path, *[".."] * max(1, node.level))
                files += [file for name in dotted for file in _files_of(base, name)]
            elif isinstance(node, ast.Constant) and isinstance(node.value, str) and node.value.isidentifier():
                words.add(node.value)
    files += [file for name in names for file in _utils_named(name)]
    words |= {"ansible_facts"} if "ansible_facts" in text else set()
    read = Read("code", "", path, "file", digest_of("code", os.path.basename(path), text))
    return _Source(read, files, frozenset(words))


def _utils_named(name: str) -> Iterator[str]:
    if not (found := UTILS.match(name)):
        return
    if found[1]:
        folder = plugins.collection_folder(found[1])
        yield from _files_of(folder, found[2]) if folder else ()
        return
    for folder in plugins.module_utils_folders():
        yield from _files_of(folder, found[3]) if found[3] else filter(os.path.isfile, [f"{folder}/{name}.psm1"])


def _files_of(folder: str, dotted: str) -> Iterator[str]:
    """Each package and module along a dotted name."""
    path = os.path.normpath(folder)
    for part in filter(None, dotted.split(".")):
        path = os.path.join(path, part)
        yield from filter(os.path.isfile, [f"{path}/__init__.py", f"{path}.py", f"{path}.psm1", f"{path}.cs"])
