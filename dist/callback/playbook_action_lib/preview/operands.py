"""How much of an operand has to be known for an operation to be carried out."""

from __future__ import annotations

from collections.abc import Mapping

from .placeholders import children_of, unknown_in, unknown_within

# Anything; all but a text that is unknown; also a list's own items; all that it holds.
NOTHING, ITSELF, ITEMS, WHOLE = "nothing", "itself", "items", "whole"
# The text after this is an attribute, which each item's must be.
ATTRIBUTE = "attribute "

# For the value, and for the other arguments. Any other filter needs them whole.
OF_FILTERS = {
    **dict.fromkeys(("default", "d", "ternary"), (ITSELF, NOTHING)),
    **dict.fromkeys(("mandatory", "list", "first", "last", "length", "count", "dict2items", "items"), (ITSELF, WHOLE)),
    **dict.fromkeys(("join", "dictsort", "batch", "reverse"), (ITEMS, WHOLE)),
    **dict.fromkeys(("zip", "product", "combine"), (ITEMS, ITEMS)),
}
FILTERS_BY_ATTRIBUTE = ("selectattr", "rejectattr", "subelements", "map", "sort", "groupby")
TESTS_OF_TYPE = ("defined", "undefined", "none", "mapping", "string", "iterable", "sequence", "number", "boolean")
METHODS_THAT_PASS_ON = ("items", "keys", "values", "get", "copy")
METHODS_THAT_STORE = ("append", "add", "insert", "setdefault")
METHODS_THAT_MERGE = ("update", "extend")
METHODS_THAT_CHANGE = (*METHODS_THAT_STORE, *METHODS_THAT_MERGE, "pop", "remove", "clear", "sort", "reverse", "discard")


def lacking_in(value: object, need: str) -> str:
    """A placeholder that keeps the operation from being carried out; else empty."""
    if need == WHOLE:
        return unknown_within(value)
    if (found := unknown_in(value)) or need == ITSELF or isinstance(value, Mapping):
        return found
    name = need.removeprefix(ATTRIBUTE)
    for item in children_of(value):
        has_attribute = need != ITEMS and isinstance(item, Mapping) and name in item
        if found := unknown_within(item[name]) if has_attribute and isinstance(item, Mapping) else unknown_in(item):
            return found
    return ""
