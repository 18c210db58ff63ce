"""The code of modules and plugins that did not come with Ansible, with what it imports."""

from __future__ import annotations

import ast
import builtins
import contextlib
import functools
import os
import re
from collections.abc import Iterator
from typing import NamedTuple

from ..internals import plugins
from . import harmless
from .function_code import code_of
from .reads import Read, read_of

# As Python and PowerShell name them.
UTILS = re.compile(
    r"ansible_collections\.(\w+\.\w+)\.([\w.]+)|ansible\.module_utils\.([\w.]+)|Ansible\.ModuleUtils\.\w+"
)
# How a filter or a test asks Jinja or Ansible for the variables.
WANTS_CONTEXT = re.compile(r"pass_\w*(context|environment)|(context|environment)(filter|function)|Templa|_getframe")
BY_CHANCE = re.compile(r"\b(now|utcnow|today|time|uuid[1467]|random|secrets|urandom)\b")


class Plugin(NamedTuple):
    exists: bool = False
    # It is neither Ansible's nor from an installed collection, so its name says nothing about it.
    is_own: bool = False
    collection: str = ""
    reads: frozenset[Read] = frozenset()
    opens_nothing: bool = False
    is_given_variables: bool = False
    # If it can return facts, these are the words in its code, any of which may name one.
    fact_words: frozenset[str] = frozenset()
    is_by_chance: bool = False


class _File(NamedTuple):
    read: Read
    imports: list[str]
    opens_nothing: bool
    is_given_variables: bool
    words: frozenset[str]
    is_by_chance: bool


@functools.cache
def plugin_of(kind: str, name: str, collections: tuple[str, ...] = ()) -> Plugin:
    """Clear its cache when a role has been loaded, which can bring more plugins."""
    first = plugins.plugin_file(kind, name, list(collections))
    if not first:
        return Plugin()
    # A Windows module's Python file has only its documentation.
    paths = [first, *filter(os.path.isfile, [f"{os.path.splitext(first)[0]}.ps1"])]
    found = re.match(r"(.*/ansible_collections/(\w+)/(\w+))/", first)
    is_shipped = plugins.came_with_ansible(first)
    is_own = not is_shipped and not (found and os.path.exists(f"{found[1]}/MANIFEST.json"))
    # The facts of Ansible's own modules are listed in harmless.py, so their code is not searched.
    words = {
        word
        for path in paths
        if (found or is_own) and "ansible_facts" in _text_of(path)
        for word in _file_of(path).words
    }
    files: dict[str, _File] = {}
    for path in paths:
        if path not in files and not plugins.came_with_ansible(path):
            files[path] = _file_of(path, plugins.function_name(kind, name, path) if path == first else "")
            paths += files[path].imports
    return Plugin(
        True,
        is_own,
        f"{found[2]}.{found[3]}" if found else "",
        frozenset(file.read for file in files.values()),
        bool(files) and all(file.opens_nothing for file in files.values()),
        any(file.is_given_variables for file in files.values()) or not files,
        frozenset(words if "ansible_facts" in words else ()),
        any(file.is_by_chance for file in files.values()),
    )


def module_and_action(name: str, collections: tuple[str, ...]) -> tuple[Plugin, Plugin]:
    return plugin_of("module", name, collections), plugin_of("action", name, collections)


def changes_no_host(action: str, collections: tuple[str, ...]) -> bool:
    plugins_used = module_and_action(action, collections)
    name = action.split(".")[-1].removeprefix("win_")
    is_listed = name in harmless.MODULES_THAT_ONLY_READ or bool(harmless.NAMED_AS_ONLY_READING.fullmatch(name))
    return is_listed and not any(each.is_own for each in plugins_used)


def _text_of(path: str) -> str:
    with open(path, encoding="utf-8", errors="surrogateescape") as file:
        return file.read()


@functools.cache
def _file_of(path: str, function: str = "") -> _File:
    """With a `function`, only what that can run decides whether it opens nothing."""
    text = _text_of(path)
    imports = [file for found in UTILS.finditer(text) for file in _utils_named(found[0])]
    words, opens_nothing, is_by_chance = set(re.findall(r"[A-Za-z_]\w*", text)), False, False
    with contextlib.suppress(SyntaxError, ValueError):
        tree = ast.parse(text)
        # An edit to a comment changes nothing, so only the shebang is kept.
        text = "".join(re.findall(r"^#!.*", text)) + ast.unparse(tree)
        imports += [file for _, files in _imports_in(tree, path) for file in files]
        used = code_of(function, tree)
        opens_nothing = _uses_harmless_names(used) and all(
            harmless.IMPORTS_THAT_OPEN_NOTHING.fullmatch(name) or (files and not plugins.came_with_ansible(files[-1]))
            for name, files in _imports_in(used, path)
        )
        words, is_by_chance = set(_words_in(tree)), bool(BY_CHANCE.search(ast.unparse(used)))
    read = read_of("code", "", [os.path.basename(path), text], path)
    return _File(read, imports, opens_nothing, bool(WANTS_CONTEXT.search(text)), frozenset(words), is_by_chance)


def _words_in(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and node.value.isidentifier():
            yield node.value
        elif isinstance(node, ast.keyword) and node.arg:
            yield node.arg


def _uses_harmless_names(tree: ast.AST) -> bool:
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    given = {node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)}
    used = {node.id for node in names} & set(dir(builtins)) - given
    attributes = {node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute)}
    is_introspecting = any(name.startswith("__") and name not in ("__init__", "__name__") for name in attributes)
    return not is_introspecting and all(map(harmless.BUILTINS_THAT_OPEN_NOTHING.fullmatch, used))


def _imports_in(tree: ast.AST, path: str) -> Iterator[tuple[str, list[str]]]:
    """Each dotted name, with the files near this one or among the module_utils that it could be."""
    for node in ast.walk(tree):
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            prefix, level = (f"{node.module or ''}.", node.level) if isinstance(node, ast.ImportFrom) else ("", 0)
            near = os.path.join(path, *[".."] * max(1, level))
            for name in (prefix + each.name for each in node.names):
                yield name, [*_files_of(near, name), *_utils_named(name)]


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
