"""Lookups, and the collection community.sops."""

from __future__ import annotations

import importlib
import sys
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

from .frames import callers

SOPS = "ansible_collections.community.sops.plugins"


def on_lookup(is_wanted: Callable[[str], bool], listener: Callable[[object], None]) -> None:
    """The listener has a wanted lookup's result before Ansible does. Its error fails the lookup."""
    from ansible.plugins.loader import lookup_loader

    get = lookup_loader.get

    def getting(name: str, *args: Any, **kwargs: Any) -> Any:
        plugin = get(name, *args, **kwargs)
        names = [name, getattr(plugin, "ansible_name", ""), *getattr(plugin, "ansible_aliases", ())]
        if plugin is None or kwargs.get("class_only") or not any(is_wanted(str(each)) for each in names):
            return plugin
        run = plugin.run

        def running(*terms: Any, **options: Any) -> Any:
            results = run(*terms, **options)
            results = list(results) if isinstance(results, Iterator) else results
            listener(results)
            return results

        plugin.run = running
        return plugin

    lookup_loader.get = getting


def on_sops(listener: Callable[[bytes, bool], None]) -> None:
    """Its vars plugin, lookup, filter and load_vars all decrypt in one place. The listener is as for a vault."""
    try:
        module = importlib.import_module(f"{SOPS}.module_utils.sops")
    except ModuleNotFoundError as error:
        if f"{SOPS}.".startswith(f"{error.name}."):
            return
        raise
    # Its first versions have no runner.
    sops = getattr(module, "SopsRunner", None) or module.Sops
    decrypt = sops.decrypt

    def report(text: str | bytes, as_variables: bool) -> None:
        listener(text if isinstance(text, bytes) else text.encode("utf-8", "surrogateescape"), as_variables)

    def decrypting(*args: Any, **kwargs: Any) -> Any:
        text = decrypt(*args, **kwargs)
        files = [frame.f_code.co_filename for frame in islice(callers(), 4)]
        report(text, any(file.endswith(("vars/sops.py", "load_vars.py")) for file in files))
        return text

    sops.decrypt = decrypting
    # With `vars_stage: inventory`, the vars plugin has run before any callback is loaded.
    for text in getattr(sys.modules.get(f"{SOPS}.vars.sops"), "DECRYPTED", {}).values():
        report(text, True)
