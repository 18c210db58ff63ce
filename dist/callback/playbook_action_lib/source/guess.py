"""What a value can be on a host. Ansible renders what the source decides, and the rest becomes UNKNOWN."""

from __future__ import annotations

import itertools
import math
import os
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from jinja2 import nodes

from ..internals.values import Literal, RenderError, trusted
from .files import UNKNOWN
from .jinja import chain_of, is_template, parse
from .names import FACT, OF_THE_RUN, PLAY_HOSTS
from .place import Place
from .reads import Found
from .scope import MISSING

MAX_VALUES = 300
LOOKUPS = ("lookup", "query", "q")
# What these give is among what they are given.
KEEPING = {
    "list",
    "sort",
    "unique",
    "reverse",
    "select",
    "reject",
    "selectattr",
    "rejectattr",
    "difference",
    "intersect",
}
KEEPING |= {"shuffle", "mandatory", "string"}
PICKING = {"first", "last", "random", "min", "max"}

# What a template's own names can be.
Locals = Mapping[str, Callable[[], list[object]]]
# What a text reads, and the names that rendering it needs.
Inspect = Callable[[Place, str], tuple[Found, set[str]]]


class Either(NamedTuple):
    """Inside a list or a mapping: a member that can be several things."""

    values: list[object]


def is_known(value: object) -> bool:
    if isinstance(value, (dict, list)):
        return all(map(is_known, value.values() if isinstance(value, dict) else value))
    return not isinstance(value, Either) and UNKNOWN not in str(value)


def members_of(values: list[object], keys: list[object] | None = None) -> list[object]:
    """What lists and mappings hold, under one of these keys or under any."""
    members: list[object] = []
    for value in values:
        if not isinstance(value, (dict, list)):
            members += [UNKNOWN] if isinstance(value, str) else []
            continue
        items = value if isinstance(value, dict) else dict(enumerate(value))
        for key in keys if keys and all(isinstance(key, (str, int)) and is_known(key) for key in keys) else items:
            member = items.get(
                len(items) + key if isinstance(value, list) and isinstance(key, int) and key < 0 else key, MISSING
            )
            members += member.values if isinstance(member, Either) else [] if member is MISSING else [member]
    return members


def texts_in(values: list[object]) -> Iterator[str]:
    for value in values:
        if isinstance(value, (dict, list)):
            yield from texts_in(members_of([value]))
        elif value is not None:
            yield str(value)


class Guess:
    """Unless `is_exact`, a host's own values are unknown, so that one answer serves many hosts."""

    def __init__(self, place: Place, inspect: Inspect, is_exact: bool = True) -> None:
        self._place, self._inspect, self._is_exact = place, inspect, is_exact

    def value(self, value: object) -> list[object]:
        if isinstance(value, dict):
            return [{key: self._member(item) for key, item in value.items()}]
        if isinstance(value, list):
            return [[self._member(item) for item in value]]
        if not isinstance(value, str) or not is_template(value):
            return [value]
        if value in self._place.in_hand:
            return [UNKNOWN]
        self._place.in_hand.add(value)
        try:
            return self.rendered(value) or self.node(parse(value).tree, {})
        finally:
            self._place.in_hand.remove(value)

    def _member(self, value: object) -> object:
        values = self.value(value)
        return values[0] if len(values) == 1 else Either(values)

    def rendered(self, text: str, if_all_defined: bool = False) -> list[object] | None:
        """For each way in which its loops and facts can be set. None if the source does not decide it."""
        found, names = self._inspect(self._place, text)
        if "undecided" in found.flags or (if_all_defined and "undefined" in found.flags):
            return None
        if found.own and not self._is_exact:
            return None
        choices = {name: options for name in sorted(names) if (options := self._options_for(name))}
        if math.prod(map(len, choices.values())) > MAX_VALUES or not all(map(_are_known, choices.values())):
            return None
        self._place.depend_on_own_values(found.own)
        world = self._place.world
        fixed = {
            "hostvars": world.project.variables.hostvars,
            "groups": world.project.variables.groups(),
            "ansible_search_path": world.files.search_path(self._place.setting.task),
        }
        try:
            picks = (dict(zip(choices, pick)) for pick in itertools.product(*choices.values()))
            return [world.render(text, _defined(pick), fixed) for pick in picks]
        except RenderError:
            return None

    def _options_for(self, name: str) -> list[object]:
        """As Ansible's templating takes them."""
        bindings, is_open = self._place.bindings_of(name)
        options: list[object] = []
        for binding in bindings:
            is_rendered = binding.unrendered is MISSING
            options += map(_inert, binding.values(self._place.host)) if is_rendered else [binding.unrendered]
        return [*options, self._place.value_of(name)] if is_open else options

    def variable(self, name: str) -> list[object]:
        place = self._place
        if name in PLAY_HOSTS or name == "groups":
            return [list(place.setting.play_hosts)] if name != "groups" else [self._groups()]
        bindings, is_open = place.bindings_of(name)
        own = {each for binding in bindings for each in binding.found.own}
        own.update([name] if is_open and place.is_own(name) else [])
        if name in OF_THE_RUN or name in ("hostvars", "vars") or (own and not self._is_exact):
            return [UNKNOWN]
        place.depend_on_own_values(own)
        values: list[object] = []
        for binding in bindings:
            is_rendered = binding.unrendered is MISSING
            values += binding.values(place.host) if is_rendered else self._unrendered(binding.unrendered)
        if is_open and (value := place.value_of(name)) is not MISSING:
            return values + self._unrendered(value)
        return values if values and not FACT.match(name) else [*values, UNKNOWN]

    def _unrendered(self, value: object) -> list[object]:
        return self.value(self._place.world.plain(value).value)

    def _groups(self) -> dict[str, object]:
        world = self._place.world
        groups = world.project.variables.groups()
        return {name: [*hosts, *[UNKNOWN] * bool(world.makers_of(name))] for name, hosts in groups.items()}

    def node(self, node: nodes.Node, names: Locals) -> list[object]:
        values = self._node(node, names)
        return values if len(values) <= MAX_VALUES or not any(isinstance(each, str) for each in values) else [UNKNOWN]

    def _node(self, node: nodes.Node, names: Locals) -> list[object]:
        root, keys = chain_of(node)
        if keys:
            values = self.node(root, names)
            for key in keys:
                if isinstance(key, nodes.Slice):
                    values = [[Either(members_of([each]))] if isinstance(each, list) else UNKNOWN for each in values]
                else:
                    values = members_of(values, self.node(key, names)) or [UNKNOWN]
            return values
        if isinstance(node, (nodes.Const, nodes.TemplateData)):
            return [node.value if isinstance(node, nodes.Const) else node.data]
        if isinstance(node, nodes.Name):
            return names[node.name]() if node.name in names else self.variable(node.name)
        if isinstance(node, (nodes.Template, nodes.Output, nodes.Concat, nodes.Add)):
            return self._joined(list(node.iter_child_nodes()), names)
        if isinstance(node, nodes.Filter):
            return self._filtered(node, names)
        if isinstance(node, nodes.Call) and isinstance(node.node, nodes.Name) and node.node.name in LOOKUPS:
            return self._looked_up(node, names)
        return self._compound(node, names)

    def _compound(self, node: nodes.Node, names: Locals) -> list[object]:
        if isinstance(node, (nodes.List, nodes.Tuple)):
            return [[Either(self.node(item, names)) for item in node.items]]
        if isinstance(node, nodes.Dict):
            return [{str(self.node(pair.key, names)[0]): Either(self.node(pair.value, names)) for pair in node.items}]
        if isinstance(node, (nodes.CondExpr, nodes.Or)):
            sides = (node.left, node.right) if isinstance(node, nodes.Or) else (node.expr1, node.expr2)
            return [value for side in sides if side for value in self.node(side, names)]
        if isinstance(node, nodes.If):
            branches = [node.body, *(each.body for each in node.elif_), node.else_]
            return [value for branch in branches for value in self._joined(branch, names)]
        return [UNKNOWN]

    def _joined(self, parts: list[nodes.Node], names: Locals) -> list[object]:
        options = [self.node(part, names) for part in parts]
        if len(options) == 1:
            return options[0]
        if any(isinstance(value, list) for each in options for value in each):
            return [[Either(members_of(each)) for each in options]]
        if math.prod(map(len, options)) > MAX_VALUES:
            options = [each if len(each) == 1 else [UNKNOWN] for each in options]
        return ["".join(map(str, pick)) for pick in itertools.product(*options)]

    def _filtered(self, node: nodes.Filter, names: Locals) -> list[object]:
        name = node.name.split(".")[-1]
        if name in ("default", "d", "ternary"):
            given = [*([] if name == "ternary" else [node.node]), *node.args[: 2 if name == "ternary" else 1]]
            return [value for each in given for value in self.node(each, names)]
        if name not in KEEPING | PICKING or node.node is None:
            return [UNKNOWN]
        values = self.node(node.node, names)
        if name in PICKING:
            return members_of(values)
        return [[Either(members_of([value]))] if isinstance(value, list) else value for value in values]

    def _looked_up(self, node: nodes.Call, names: Locals) -> list[object]:
        kind = str(self.node(node.args[0], names)[0]).split(".")[-1] if node.args else ""
        if kind not in ("first_found", "fileglob", "vars", "items", "list", "flattened"):
            return [UNKNOWN]
        terms = [value for term in node.args[1:] for value in self.node(term, names)]
        terms += members_of(self.node(node.dyn_args, names)) if node.dyn_args else []
        if kind == "vars":
            found = [
                value for name in texts_in(terms) for value in (self.variable(name) if is_known(name) else [UNKNOWN])
            ]
        elif kind == "first_found":
            found = [
                *first_found_names([*terms, {each.key: Either(self.node(each.value, names)) for each in node.kwargs}])
            ]
        elif kind == "fileglob":
            found = [text.replace("*", UNKNOWN).replace("?", UNKNOWN) for text in texts_in(terms)]
        else:
            found = [value for term in terms for value in (members_of([term]) if isinstance(term, list) else [term])]
        return found if node.node.name == "lookup" else [[Either(found)]]


def first_found_names(terms: list[object]) -> Iterator[str]:
    for term in terms:
        if isinstance(term, list):
            yield from first_found_names(members_of([term]))
        elif isinstance(term, dict):
            folders = list(texts_in(members_of([term], ["paths"]))) or [""]
            yield from (
                os.path.join(folder, name) for name in texts_in(members_of([term], ["files"])) for folder in folders
            )
        else:
            yield str(term)


def _inert(value: object) -> object:
    """A value that has been rendered is not rendered again."""
    if isinstance(value, (dict, list)) and is_known(value):
        return (
            {key: _inert(item) for key, item in value.items()} if isinstance(value, dict) else list(map(_inert, value))
        )
    return (
        trusted(Literal(value))
        if isinstance(value, str) and is_known(value)
        else value
        if is_known(value)
        else Either([])
    )


def _are_known(options: list[object]) -> bool:
    return not any(isinstance(option, Either) for option in options)


def _defined(variables: dict[str, object]) -> dict[str, object]:
    return {name: value for name, value in variables.items() if value is not MISSING}
