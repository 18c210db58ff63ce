"""Where the code of a module or another plugin is."""

from __future__ import annotations

import importlib
import inspect
import os
from typing import Any

import ansible

ANSIBLE = os.path.realpath(ansible.__path__[0])
# The collections of the community package are beside it.
SHIPPED = (f"{ANSIBLE}/", f"{os.path.dirname(ANSIBLE)}/ansible_collections/")


def came_with_ansible(path: str) -> bool:
    return os.path.realpath(path).startswith(SHIPPED)


def plugin_file(kind: str, name: str, collections: list[str]) -> str | None:
    """`kind` is as in `ansible-doc -t`, or `action`. None if there is no such plugin."""
    from ansible.plugins import loader

    if kind not in ("filter", "test"):
        path = getattr(loader, f"{kind}_loader").find_plugin(name, collection_list=collections or None)
        return str(path) if path else None
    plugin = _filter_or_test(kind, name)
    return plugin and str(getattr(plugin, "_original_path", None) or inspect.getfile(plugin.j2_function))


def function_name(kind: str, name: str, path: str) -> str:
    """For a filter or a test that is a plain function at the top of that file; else empty."""
    if kind not in ("filter", "test"):
        return ""
    function = _filter_or_test(kind, name).j2_function
    if not inspect.isfunction(function) or inspect.getfile(function) != path or function.__closure__:
        return ""
    own = function.__name__
    return own if function.__globals__.get(own) is function else ""


def _filter_or_test(kind: str, name: str) -> Any:
    from ansible.plugins import loader

    finder: Any = getattr(loader, f"{kind}_loader")
    try:
        plugin = finder.get(name)
    except Exception:
        plugin = None  # Jinja has it, or rendering will fail.
    if plugin is None and "." not in name:
        # 2.14 finds those of a folder such as filter_plugins only by listing them.
        plugin = next((each for each in finder.all() if getattr(each, "ansible_name", "").split(".")[-1] == name), None)
    return plugin


def module_utils_folders() -> list[str]:
    from ansible.plugins.loader import module_utils_loader

    return [str(path) for path in module_utils_loader._get_paths(subdirs=False) if not came_with_ansible(f"{path}/x")]


def collection_folder(name: str) -> str | None:
    try:
        return str(importlib.import_module(f"ansible_collections.{name}").__path__[0])
    except (ImportError, IndexError):
        return None


def is_of_missing_collection(kind: str, name: str) -> bool:
    """Also for a short name that has moved from Ansible to a collection."""
    from ansible.utils.collection_loader._collection_finder import _get_collection_metadata

    *collection, short = name.split(".")
    owner = ".".join(collection[:2]).replace("ansible.legacy", "ansible.builtin") or "ansible.builtin"
    if owner != "ansible.builtin" and not collection_folder(owner):
        return True
    routing = _get_collection_metadata(owner).get("plugin_routing", {}).get("modules" if kind == "module" else kind, {})
    moved = (routing.get(short) or {}).get("redirect")
    return bool(moved and not plugin_file(kind, name, []) and is_of_missing_collection(kind, moved))


def module_names(like: str) -> list[str]:
    """The modules in the same collection as `like`, with the same prefix."""
    prefix = like[: like.rfind(".") + 1]
    is_core = prefix in ("", "ansible.builtin.", "ansible.legacy.")
    folder = f"{ANSIBLE}/modules" if is_core else f"{collection_folder(prefix[:-1])}/plugins/modules"
    return [prefix + os.path.splitext(name)[0] for name in (os.listdir(folder) if os.path.isdir(folder) else ())]


def overridden() -> list[tuple[str, str]]:
    """The kinds and names of Ansible's own modules and action plugins for which another is found first."""
    found = []
    for kind, folder in (("module", "modules"), ("action", "plugins/action")):
        names = sorted(
            name[:-3] for name in os.listdir(f"{ANSIBLE}/{folder}") if name.endswith(".py") and name[0] != "_"
        )
        found += [
            (kind, name) for name in names if not came_with_ansible(plugin_file(kind, name, []) or f"{ANSIBLE}/x")
        ]
    return found
