"""Bounds what a filter, a method or a lookup could give. No lookup is called, and no code but Ansible's own."""

from __future__ import annotations

import contextlib
import itertools
import math
import os
import re
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from jinja2 import nodes

from ..internals.values import RenderError
from . import harmless
from .code import plugin_of
from .mentions import CALLING_A_PLUGIN, is_lookup, is_template
from .patterns import ANY, WORD, from_glob, gap_like, is_exact
from .possible import (
    Lazy,
    Possible,
    UndecidedError,
    UnorderedList,
    decided,
    iterated,
    members,
    spread,
    texts,
    unordered,
)
from .steps import Scope

if TYPE_CHECKING:
    from .bounds import Bounds, Site

MAX_CALLS = 200
# Each member of what these give is a member of what they are given.
KEEPING_MEMBERS = {
    "difference",
    "intersect",
    "list",
    "reject",
    "rejectattr",
    "reverse",
    "select",
    "selectattr",
    "shuffle",
}
KEEPING_MEMBERS |= {"sort", "union", "unique"}
PICKING_A_MEMBER = {"first", "last", "max", "min", "random"}
GIVING_A_WORD = {"basename", "bool", "checksum", "count", "float", "hash", "int", "length", "md5", "sha1", "to_uuid"}
SEARCHED_SUBFOLDERS = ("files", "templates", "vars")


class Call:
    """Its arguments are bounded only if they are asked for."""

    def __init__(self, bounds: Bounds, node: nodes.Call | nodes.Filter, site: Site) -> None:
        self._bounds, self._node, self._site = bounds, node, site

    def arguments(self, start: int = 0, end: int | None = None) -> list[Possible]:
        given = [self._bounds.expression(each, self._site) for each in self._node.args[start:end]]
        rest = self._node.dyn_args if end is None else None
        return [*given, spread(self._bounds.expression(rest, self._site))] if rest else given

    def lookup_names(self) -> list[str]:
        return list(texts([*itertools.chain(*self.arguments(0, 1))])) or [ANY]

    def terms(self) -> Possible:
        return [value for each in self.arguments(1) for value in each]

    def options(self) -> dict[str, Possible]:
        given = {each.key: self._bounds.expression(each.value, self._site) for each in self._node.kwargs}
        return {**given, ANY: [ANY]} if self._node.dyn_kwargs else given


def result_of(bounds: Bounds, node: nodes.Filter | nodes.Call | nodes.Mod, site: Site) -> Possible:
    if isinstance(node, nodes.Mod):
        return _formatted(bounds.expression(node.left, site), [spread(bounds.expression(node.right, site))])
    call = Call(bounds, node, site)
    if isinstance(node, nodes.Filter):
        return _filtered(bounds, node, call, site) if node.node else [ANY]
    if is_lookup(node):
        found = [value for kind in call.lookup_names() for value in _looked_up(bounds, kind, call, site.scope)]
        if node.node.name != "lookup" or "wantlist" in call.options():
            return unordered(found)
        # `lookup` gives a single value as it is, and a list only of several that are not texts.
        return [
            *found,
            *(unordered(found) if any(isinstance(each, (dict, list, UnorderedList)) for each in found) else ()),
        ]
    if isinstance(node.node, nodes.Getattr) and node.node.attr in harmless.METHODS_THAT_CHANGE_NOTHING:
        name, subject = node.node.attr, bounds.expression(node.node.node, site)
        if name == "get":
            key, *fallback = call.arguments() or [[]]
            return [*members(subject, key), *itertools.chain(*fallback)]
        if name in ("keys", "values"):
            return unordered(iterated(subject) if name == "keys" else members(subject))
        return _exactly(bounds, f".{name}", subject, call) or _as_a_word(name, subject, call)
    return unordered([WORD]) if isinstance(node.node, nodes.Name) and node.node.name == "range" else [ANY]


def _filtered(bounds: Bounds, node: nodes.Filter, call: Call, site: Site) -> Possible:
    name = node.name.split(".")[-1]
    if plugin_of("filter", node.name).is_own:
        return [ANY]
    if name == "ternary":
        return [value for each in [*call.arguments(), *call.options().values()] for value in each]
    subject = bounds.expression(node.node, site)
    if name in ("default", "d"):
        is_there = isinstance(node.node, nodes.Name) and _is_surely_defined(bounds, node.node.name, site)
        fallback = [value for each in [*call.arguments(0, 1), *call.options().values()] for value in each]
        return subject if is_there and len(node.args) == 1 and not node.kwargs else [*subject, *(fallback or [""])]
    if name == "fileglob":
        return unordered([*_globbed(bounds, subject, site.scope)])
    exact = _is_pure(name, call) and _exactly(bounds, f"|{node.name}", subject, call)
    return exact or _approximately(name, subject, call)


def _is_surely_defined(bounds: Bounds, name: str, site: Site) -> bool:
    """A definition that is a template does not count, since it could render to an undefined value."""
    is_given = bounds.view.given(name, site.scope) and name not in site.mentions.locals
    return bool(is_given) and not any(is_template(each.value) for each in bounds.definitions(name, site.scope))


def _is_pure(name: str, call: Call) -> bool:
    """A filter such as `map` or `select` is pure only if the filter or test that it calls is too."""
    kind, at = CALLING_A_PLUGIN.get(name, ("", 0))
    listed = harmless.PURE_FILTERS if kind == "filter" else harmless.HARMLESS_TESTS
    called = [text for each in (call.arguments(at, at + 1) if kind else ()) for text in texts(each)]
    return name in harmless.PURE_FILTERS and all(each in listed and not plugin_of(kind, each).is_own for each in called)


def _exactly(bounds: Bounds, operation: str, subject: Possible, call: Call) -> Possible | None:
    """Has Ansible render it for each combination of arguments. None if there are too many, or one is unknown."""
    positional, named = [subject, *call.arguments()], call.options()
    given = [*positional, *named.values()]
    if math.prod(map(len, given)) > MAX_CALLS or ANY in named:
        return None
    words = [f"a{at}" for at in range(len(given))]
    arguments = [*words[1 : len(positional)], *map("{}={}".format, named, words[len(positional) :])]
    text = f"{{{{ [a0{operation}({', '.join(arguments)})] }}}}"
    with contextlib.suppress(UndecidedError, RenderError):
        picks = [dict(zip(words, map(decided, pick))) for pick in itertools.product(*given)]
        return members([bounds.view.outline.project.render(text, pick) for pick in picks])
    return None


def _approximately(name: str, subject: Possible, call: Call) -> Possible:
    if name in KEEPING_MEMBERS:
        added = call.arguments() if name == "union" else []
        return unordered(iterated([*subject, *itertools.chain(*added)]))
    if name in ("realpath", "expanduser"):
        return [(os.path.expanduser if name[0] == "e" else _real_path)(text) for text in texts(subject)]
    if name in ("mandatory", "combine"):
        return [*subject, *spread([*itertools.chain(*call.arguments())] if name == "combine" else [])]
    if name == "format":
        return _formatted(subject, call.arguments())
    if name == "map" and "attribute" in call.options():
        return unordered(
            [*_at_path(iterated(subject), call.options()["attribute"]), *call.options().get("default", [])]
        )
    if name == "path_join" and all(isinstance(each, list) for each in subject):
        lists = [[members([[part]]) for part in each] for each in subject if isinstance(each, list)]
        if sum(math.prod(map(len, parts)) for parts in lists) <= MAX_CALLS:
            return [os.path.join("", *map(_text_of, pick)) for parts in lists for pick in itertools.product(*parts)]
    rough: dict[str, Callable[[], Possible]] = {
        "dict2items": lambda: [ANY] if call.options() else unordered([*_items_of(subject)]),
        "flatten": lambda: unordered([*_flattened(subject)]),
        "subelements": lambda: unordered(_subelements(iterated(subject), [*itertools.chain(*call.arguments(0, 1))])),
    }
    if name in PICKING_A_MEMBER:
        return iterated([WORD if isinstance(each, int) else each for each in subject])
    return rough[name]() if name in rough else _as_a_word(name, subject, call)


def _as_a_word(name: str, subject: Possible, call: Call) -> Possible:
    if not subject or name in GIVING_A_WORD:
        return [WORD] if subject else []
    given = "".join(texts([*subject, *itertools.chain(*call.arguments())])) if name in harmless.SLASH_FREE else ANY
    return [gap_like(given)]


def _real_path(text: str) -> str:
    return os.path.realpath(text) if is_exact(text) else text


def _text_of(value: object) -> str:
    return ANY if isinstance(value, (dict, list, UnorderedList)) else str(value)


def _formatted(forms: Possible, arguments: list[Possible]) -> Possible:
    gap = gap_like("".join(text for each in arguments for text in texts(each)))
    return [re.sub(r"%[^a-zA-Z%(]*(\(.*?\))?[a-zA-Z%]", gap, form) if isinstance(form, str) else WORD for form in forms]


def _at_path(possible: Possible, paths: Possible) -> Iterator[object]:
    for path in texts(paths):
        found = possible
        for key in path.split("."):
            found = members(found, [key, *([int(key)] if key.isdigit() else [])])
        yield from found


def _items_of(possible: Possible) -> Iterator[object]:
    for each in possible:
        yield from ({"key": key, "value": value} for key, value in each.items()) if isinstance(each, dict) else [ANY]


def _flattened(possible: Possible, depth: int = 5) -> Iterator[object]:
    """The inner lists are kept too, since how deep the filter flattens is not known."""
    for each in possible:
        if isinstance(each, (list, UnorderedList)):
            inner = members([each])
            yield from [*inner, *_flattened(inner, depth - 1)] if depth else [ANY]


def _leaves(possible: Possible) -> Iterator[object]:
    return (each for each in _flattened([possible]) if not isinstance(each, (list, UnorderedList)))


def _subelements(elements: Possible, paths: Possible) -> Possible:
    def pair(element: object) -> object:
        return [element, Lazy(lambda: members([*_at_path([element], paths)]))]

    return list(map(pair, elements))


def _looked_up(bounds: Bounds, name: str, call: Call, scope: Scope) -> Possible:
    """What each member of the lookup's result could be."""
    kind = name.split(".")[-1]
    if not is_exact(name) or plugin_of("lookup", name).is_own:
        return [ANY]
    known: dict[str, Callable[[], Possible]] = {
        "env": lambda: [os.environ.get(each, "") if is_exact(each) else ANY for each in texts(call.terms())],
        "vars": lambda: bounds.variables(texts(call.terms()), scope),
        "list": call.terms,
        "items": lambda: spread(call.terms()),
        "flattened": lambda: [*_leaves(call.terms())],
        "dict": lambda: [*_items_of(call.terms())],
        "subelements": lambda: _subelements(
            members([each for each in call.terms() if isinstance(each, (dict, list, UnorderedList))]),
            [each for each in call.terms() if isinstance(each, str)],
        ),
        "nested": lambda: unordered([*_leaves(call.terms())]),
        "together": lambda: unordered(spread(call.terms())),
        "indexed_items": lambda: [[WORD, Lazy(lambda: spread(call.terms()))]],
        "sequence": lambda: [WORD if "/" not in "".join(texts(call.terms())) else ANY],
        "fileglob": lambda: [*_globbed(bounds, call.terms(), scope)],
        "first_found": lambda: [*first_found(bounds, call, scope)],
        "filetree": lambda: [*_file_tree(bounds, call.terms(), scope)],
    }
    found = known.get("nested" if kind == "cartesian" else kind, lambda: [ANY])()
    return [*found, *call.options().get("default", [])]


def _found(bounds: Bounds, name: str, scope: Scope) -> list[str]:
    """A file that is not there yet may be made before the task runs."""
    return (
        [ANY]
        if name[:1] == ANY
        else bounds.view.outline.files.find(name, bounds.view.search_path(scope, *SEARCHED_SUBFOLDERS))
    )


def _globbed(bounds: Bounds, patterns: Possible, scope: Scope) -> Iterator[str]:
    for pattern in map(from_glob, texts(patterns)):
        yield from filter(lambda path: not os.path.isdir(path), _found(bounds, pattern, scope) or [pattern])


def _file_tree(bounds: Bounds, terms: Possible, scope: Scope) -> Iterator[object]:
    for root in (path for name in texts(terms) for path in _found(bounds, name, scope)):
        yield {"root": root, "src": f"{root}/{ANY}", "path": ANY}


def first_found(bounds: Bounds, call: Call, scope: Scope) -> Iterator[str]:
    return (path for name in first_found_names(call) for path in _found(bounds, name, scope))


def first_found_names(call: Call) -> list[str]:
    def split(possible: Possible, separators: str) -> list[str]:
        return [part.strip() for text in texts(possible) for part in re.split(separators, text)]

    terms = [*call.terms(), *_flattened(call.terms())]
    mappings: Possible = [each for each in terms if isinstance(each, dict)]
    files = [*(each for each in terms if isinstance(each, str)), *members(mappings, ["files"])]
    folders = split([*members(mappings, ["paths"]), *call.options().get("paths", [])], "[,:;]")
    names = split([*files, *call.options().get("files", [])], "[,;]")
    # Its folders may be given for some of its names only.
    return [os.path.join(folder, name) for name in names for folder in ["", *folders]]
