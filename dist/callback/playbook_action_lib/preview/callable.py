"""The filters, tests and lookups that may be called. Any other gives a placeholder."""

from __future__ import annotations

import functools
from collections.abc import Mapping

from ..internals import plugins
from ..source import harmless
from ..source.code import plugin_of
from .placeholders import PLACEHOLDER, Unknown, placeholder, unknown_within

LOOKUPS = (harmless.LOOKUPS_OF_THEIR_TERMS - harmless.LOOKUPS_OF_CHANCE) | {
    *("csvfile", "file", "fileglob", "filetree", "first_found", "ini", "inventory_hostnames", "template", "vars")
}
LOOKUPS_THAT_PASS_ON = ("items", "list", "dict", "indexed_items", "nested", "together", "subelements")


@functools.cache
def refusal_of(kind: str, name: str) -> tuple[str, bool]:
    """A placeholder if it may not be called, and whether it is known to fail on an undefined value."""
    short, plugin = name.split(".")[-1], plugin_of(kind, name) if name else None
    if plugin is None or plugins.is_of_missing_collection(kind, name):
        return placeholder("galaxy" if plugin else "lookup", name), False
    listed = harmless.PURE_FILTERS | harmless.OTHER_HARMLESS_FILTERS if kind == "filter" else harmless.HARMLESS_TESTS
    is_of_the_runner = short in harmless.FILTERS_OF_CHANCE | harmless.FILTERS_AND_TESTS_OF_PATHS | {"expanduser"}
    if not plugin.is_own and is_of_the_runner:
        return placeholder("lookup", name), True
    # One that does not exist is Jinja's own, or fails as it would in a run.
    is_safe = (
        not plugin.exists
        or (plugin.opens_nothing and not plugin.is_by_chance)
        or (short in listed and not plugin.is_own)
    )
    return "" if is_safe else placeholder("lookup", name), False


def check_lookup(name: str, terms: list[object], variables: Mapping[str, object]) -> None:
    """Raises `Unknown` for one that must not run, or whose terms are not known."""
    short, plugin = name.split(".")[-1], plugin_of("lookup", name)
    if plugins.is_of_missing_collection("lookup", name):
        raise Unknown(placeholder("galaxy", name))
    if plugin.is_own or (plugin.exists and short not in LOOKUPS):
        raise Unknown(placeholder("lookup", name))
    needed = (
        [each for each in terms if isinstance(each, str) and PLACEHOLDER.fullmatch(each)]
        if short in LOOKUPS_THAT_PASS_ON
        else terms
    )
    if short != "first_found" and (unknown := unknown_within(needed)):
        raise Unknown(unknown)
