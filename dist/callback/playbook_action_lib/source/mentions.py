"""What a template mentions, from Jinja's own parser. Each text is parsed once."""

from __future__ import annotations

import ast
import contextlib
import functools
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

import jinja2
from jinja2 import nodes

from ..internals.values import Unsafe, jinja_extensions
from .harmless import METHODS_THAT_CHANGE_NOTHING

SYNTAX_OPTIONS = (
    *(f"{part}_{end}" for part in ("block", "variable", "comment") for end in ("start_string", "end_string")),
    *("trim_blocks", "lstrip_blocks", "line_statement_prefix", "line_comment_prefix"),
)
HEADER = "#jinja2:"
LOOKUPS = ("lookup", "query", "q")
# Their keys say which hosts, groups, facts or variables are read.
TABLES = ("hostvars", "groups", "vars", "ansible_facts")
# The argument in which these name another filter or test.
CALLING_A_PLUGIN = {"map": ("filter", 0), "select": ("test", 0), "reject": ("test", 0)}
CALLING_A_PLUGIN |= {"selectattr": ("test", 1), "rejectattr": ("test", 1)}
DICT_METHODS = frozenset(dir(dict))
Syntax = tuple[tuple[str, object], ...]


class Entry(NamedTuple):
    """Such as `hostvars[a].b`. For a list, each of its members is a key."""

    table: str
    keys: list[nodes.Node]


class PluginUse(NamedTuple):
    kind: str
    name: nodes.Node
    arguments: list[nodes.Node]


class Local(NamedTuple):
    """A value that the template gives a name of its own. None stands for any."""

    value: nodes.Node | None
    is_member: bool = False


class Mentions:
    def __init__(self, tree: nodes.Template | None, meaning: str, raw: nodes.Template | None = None) -> None:
        # None if it does not parse. It then reads nothing, since it fails any task that renders it.
        self.tree = tree
        # What it says, without its comments and the layout inside its tags.
        self.meaning = meaning
        # In some places Ansible lets a backslash escape nothing. This has each string's value there, by its id.
        constants = zip(tree.find_all(nodes.Const), raw.find_all(nodes.Const)) if tree and raw else ()
        self.raw_strings = {id(node): other.value for node, other in constants if other.value != node.value}
        self.variables: set[str] = set()
        self.entries: list[Entry] = []
        self.lookups: list[nodes.Call] = []
        self.plugins: list[PluginUse] = []
        self.includes: list[nodes.Node] = []
        # Ansible renders the templates in a lookup's terms.
        self.embedded: set[str] = set()
        self.locals: dict[str, list[Local]] = {}
        # The ids of the names that cannot be variables, and the names whose values a call may change in place.
        self.surely_local: set[int] = set()
        self.changed: set[str] = set()
        self._aliases = _aliases_in(tree) if tree else {}
        self._visit_all([tree] if tree else [], frozenset())

    def _visit_all(self, body: Iterable[nodes.Node], hidden: frozenset[str]) -> None:
        """What a statement sets hides a variable from the statements after it."""
        for node in body:
            if isinstance(node, nodes.Assign) and any(node.node is each for each in self._aliases.values()):
                self._visit_all([node.node.arg], hidden)
            else:
                self._visit(node, hidden)
            if isinstance(node, nodes.Assign):
                hidden |= self._bind(node.target, Local(node.node))
            elif isinstance(node, nodes.AssignBlock):
                hidden |= self._bind(node.target, Local(None))

    def _bind(self, target: nodes.Node, value: Local) -> set[str]:
        names = [target] if isinstance(target, nodes.Name) else list(target.find_all(nodes.Name))
        for name in names:
            self.locals.setdefault(name.name, []).append(value if name is target else Local(None))
        return {name.name for name in names}

    def _visit(self, node: nodes.Node, hidden: frozenset[str]) -> None:
        root, keys = _chain_of(node)
        if isinstance(root, nodes.Name):
            self._name(root, keys, hidden)
        elif isinstance(node, nodes.For):
            self._visit_all([node.iter, *node.else_], hidden)
            own = self._bind(node.target, Local(None if node.recursive else node.iter, is_member=True))
            self._visit_all([*filter(None, [node.test]), *node.body], hidden | own)
        elif isinstance(node, (nodes.Macro, nodes.CallBlock, nodes.With)):
            self._visit_all(node.iter_child_nodes(exclude=("body",)), hidden)
            parameters = nodes.Tuple(node.targets if isinstance(node, nodes.With) else node.args, "param")
            self._visit_all(node.body, hidden | self._bind(parameters, Local(None)))
        elif isinstance(node, (nodes.If, nodes.Block)):
            for _, part in node.iter_fields(only=("test", "body", "elif_", "else_")):
                self._visit_all(
                    part if isinstance(part, list) else [part], hidden if isinstance(node, nodes.If) else frozenset()
                )
        else:
            self._note_use(node)
            is_call = isinstance(node, nodes.Call) and is_lookup(node)
            self._visit_all(node.iter_child_nodes(exclude=("node",) if is_call else None), hidden)

    def _name(self, name: nodes.Name, keys: list[nodes.Node], hidden: frozenset[str]) -> None:
        self._visit_all(keys, hidden)
        if name.name in self._aliases and name.ctx == "load":
            self.entries.append(Entry("hostvars", [self._aliases[name.name].arg, *keys]))
        if name.name in hidden:
            self.surely_local.add(id(name))
        elif name.name in TABLES and name.ctx == "load":
            self.entries.append(Entry(name.name, keys))
        elif name.ctx == "load":
            self.variables.add(name.name)

    def _note_use(self, node: nodes.Node) -> None:
        if isinstance(node, (nodes.Include, nodes.Import, nodes.FromImport, nodes.Extends)):
            self.includes.append(node.template)
            self._bind(nodes.Tuple([nodes.Name(name, "store") for name in _imported(node)], "store"), Local(None))
        elif isinstance(node, nodes.Const) and is_template(node.value):
            self.embedded.add(node.value)
        elif isinstance(node, (nodes.Filter, nodes.Test)):
            given = [*filter(None, [node.node]), *node.args]
            self.plugins.append(PluginUse(type(node).__name__.lower(), nodes.Const(node.name), given))
            kind, at = CALLING_A_PLUGIN.get(node.name.split(".")[-1], ("", 0))
            if kind and node.args[at:]:
                self.plugins.append(PluginUse(kind, node.args[at], given[:1]))
        elif isinstance(node, nodes.Call) and is_lookup(node):
            self.lookups.append(node)
        elif isinstance(node, nodes.Call) and isinstance(node.node, nodes.Getattr):
            if node.node.attr not in METHODS_THAT_CHANGE_NOTHING:
                self.changed.update(each.name for each in node.node.find_all(nodes.Name))


def is_lookup(call: nodes.Call) -> bool:
    return isinstance(call.node, nodes.Name) and call.node.name in LOOKUPS


def _aliases_in(tree: nodes.Template) -> dict[str, nodes.Getitem]:
    """The names that only `set host = hostvars[...]` gives a value, where no other template can see them."""
    if tree.find((nodes.Include, nodes.Import, nodes.FromImport, nodes.Extends, nodes.Macro)):
        return {}
    bound = [each.name for each in tree.find_all(nodes.Name) if each.ctx != "load"]
    in_loops = (each for loop in tree.find_all(nodes.For) for each in loop.find_all(nodes.Assign))
    return {
        each.target.name: each.node
        for each in in_loops
        if isinstance(each.target, nodes.Name) and bound.count(each.target.name) == 1
        if isinstance(each.node, nodes.Getitem) and each.node.node == nodes.Name("hostvars", "load")
    }


def _imported(node: nodes.Node) -> list[str]:
    if isinstance(node, nodes.FromImport):
        return [name if isinstance(name, str) else name[1] for name in node.names]
    return [node.target] if isinstance(node, nodes.Import) else []


def _chain_of(node: nodes.Node) -> tuple[nodes.Node, list[nodes.Node]]:
    """A root and the keys that follow it, in each of the ways to write `a[b]`."""
    keys: list[nodes.Node] = []
    while step := _last_key_of(node):
        node, keys = step[0], [*step[1], *keys]
    return node, keys


def _last_key_of(node: nodes.Node) -> tuple[nodes.Node, list[nodes.Node]] | None:
    if isinstance(node, nodes.Getitem):
        return node.node, [node.arg]
    if isinstance(node, nodes.Getattr) and node.attr not in DICT_METHODS:
        return node.node, [nodes.Const(node.attr)]
    # `'b' in a` reads no more than `a.b` does.
    if isinstance(node, nodes.Compare) and [each.op for each in node.ops] in (["in"], ["notin"]):
        return (node.ops[0].expr, [node.expr]) if _is_table(node.ops[0].expr) else None
    if isinstance(node, nodes.Call) and isinstance(node.node, nodes.Getattr) and node.node.attr == "get":
        return (node.node.node, node.args[:1]) if _is_table(node.node.node) and _are_constants(node.args[1:]) else None
    if isinstance(node, nodes.Filter) and node.name == "map" and [each.key for each in node.kwargs] == ["attribute"]:
        path = node.kwargs[0].value
        is_of_hosts = isinstance(node.node, nodes.Filter) and len(node.node.args) == 2 and _is_table(node.node)
        keys = list(map(nodes.Const, str(path.value).split("."))) if isinstance(path, nodes.Const) else []
        return (node.node, keys) if is_of_hosts and keys else None
    if isinstance(node, nodes.Filter) and node.node and not node.kwargs:
        words = [nodes.Const(node.name), *node.args][node.name.split(".")[-1] == "map" :]
        if words[1:] and str(words[0].value if _are_constants(words[:1]) else "").split(".")[-1] == "extract":
            return (words[1], [node.node, *words[2:]]) if _is_table(words[1]) else None
    return None


def _are_constants(some: list[nodes.Node]) -> bool:
    parts = [part for node in some for part in (node, *node.find_all(nodes.Node))]
    return all(isinstance(part, (nodes.Const, nodes.List, nodes.Dict, nodes.Pair)) for part in parts)


def _is_table(node: nodes.Node) -> bool:
    root, _ = _chain_of(node)
    return isinstance(root, nodes.Name) and root.name in TABLES


def is_template(value: object) -> bool:
    return isinstance(value, str) and ("{{" in value or "{%" in value or "{#" in value)


def strings_in(value: object) -> Iterator[str]:
    if isinstance(value, (dict, list)):
        for item in [*value, *value.values()] if isinstance(value, dict) else value:
            yield from strings_in(item)
    elif isinstance(value, str):
        yield value


def syntax_in(options: Mapping[str, object]) -> Syntax:
    def typed(name: str, value: object) -> object:
        return str(value).lower() in ("true", "yes", "on", "1") if name.endswith("blocks") else str(value)

    return tuple((name, typed(name, options[name])) for name in SYNTAX_OPTIONS if name in options)


@functools.cache
def _environment(syntax: Syntax) -> jinja2.Environment:
    options = {"trim_blocks": True, "keep_trailing_newline": True, **dict(syntax)}
    return jinja2.Environment(extensions=jinja_extensions(), **options)


def syntax_of(text: str, syntax: Syntax) -> Syntax:
    """Adds the options that a `#jinja2:` line sets."""
    if not text.startswith(HEADER):
        return syntax
    pairs = (pair.partition(":") for pair in text.partition("\n")[0].removeprefix(HEADER).split(",") if pair.strip())
    with contextlib.suppress(ValueError, SyntaxError):
        return syntax + syntax_in({name.strip(): ast.literal_eval(value.strip()) for name, _, value in pairs})
    return syntax


@functools.cache
def mentions_in(text: str, syntax: Syntax = ()) -> Mentions:
    header, _, body = text.partition("\n") if text.startswith(HEADER) else ("", "", text)
    parsed = []
    for spelling in dict.fromkeys([body, body.replace("\\", "\\\\")]):
        with contextlib.suppress(jinja2.TemplateError, AssertionError):
            environment = _environment(syntax_of(text, syntax))
            parsed.append((environment.parse(spelling), header + _meaning(environment, spelling)))
    return Mentions(*parsed[0], parsed[1][0] if parsed[1:] else None) if parsed else Mentions(None, text)


def _meaning(environment: jinja2.Environment, text: str) -> str:
    parts = []
    for _, kind, value in environment.lex(text):
        if kind == "data":
            parts.append(value)
        elif kind != "whitespace" and "comment" not in kind:
            parts.append(f"\0{kind if kind.endswith(('begin', 'end')) else value}\0")
    return "".join(parts)


def meaning_of(value: object) -> object:
    """What is digested of a value: all of it, but for the comments and the layout inside its templates' tags."""
    if isinstance(value, dict):
        return {key: meaning_of(item) for key, item in value.items()}
    if isinstance(value, list):
        return [meaning_of(item) for item in value]
    if not isinstance(value, str) or not is_template(value):
        return value
    return ("unsafe", str(value)) if isinstance(value, Unsafe) else ("template", mentions_in(value).meaning)
