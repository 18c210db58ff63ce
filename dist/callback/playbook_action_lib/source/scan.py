"""Follows a value through its templates, variables, lookups and files, and collects all that it reads."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable
from fnmatch import fnmatchcase

from jinja2 import nodes

from .files import UNKNOWN, as_glob
from .guess import LOOKUPS, Guess, Locals, is_known, members_of, texts_in
from .jinja import Syntax, chain_of, is_template, parse
from .lookups import scan_lookup
from .names import (
    ANY_FACT,
    ANY_NAME,
    FACT,
    JINJA_GLOBALS,
    OF_THE_RUN,
    PLACES,
    PLAY_HOSTS,
    REDEFINABLE,
    fact_family,
)
from .other_hosts import scan_hostvars
from .place import Place
from .reads import Findings, Found, Read, digest_of, most_secret
from .scope import MISSING

CHANCE = {"random", "shuffle", "password_hash", "strftime", "random_mac", "vault"}
# Tests of the runner's files, and filters that follow links there.
ON_DISK = {"exists", "file", "is_file", "directory", "is_dir", "link", "is_link", "link_exists", "realpath", "fileglob"}
# The argument in which these name another filter or test.
CALLING = {
    "map": ("filter", 0),
    "select": ("test", 0),
    "reject": ("test", 0),
    "selectattr": ("test", 1),
    "rejectattr": ("test", 1),
}
INCLUDING = (nodes.Include, nodes.Import, nodes.FromImport, nodes.Extends)


def inspect(place: Place, text: str) -> tuple[Found, set[str]]:
    scan = Scan(place)
    scan.value(text)
    return scan.found(), scan.names


def guess_at(place: Place, is_exact: bool = True) -> Guess:
    return Guess(place, inspect, is_exact)


def found_in(place: Place, *values: object) -> Found:
    scan = Scan(place)
    scan.value(list(values))
    return scan.found()


class Scan:
    def __init__(self, place: Place) -> None:
        self.place = place
        self.findings = Findings()
        # Every variable that it has come to.
        self.names: set[str] = set()
        self._world = place.world
        self.guess = guess_at(place)
        self._seen: set[object] = set()

    def at(self, place: Place) -> Scan:
        return Scan(place)

    def found(self) -> Found:
        return self.findings.frozen()

    def _is_new(self, *key: object) -> bool:
        is_new = key not in self._seen
        self._seen.add(key)
        return is_new

    def value(self, value: object) -> None:
        if isinstance(value, (dict, list)):
            for item in [*value, *value.values()] if isinstance(value, dict) else value:
                self.value(item)
        elif isinstance(value, str) and is_template(value) and self._is_new("text", value):
            self._node(parse(value).tree, {}, ("", ()))

    # Variables

    def variable(self, name: str, keys: tuple[object, ...] = ()) -> None:
        is_redefined = name in REDEFINABLE and self.place.is_defined(name)
        if (name in JINJA_GLOBALS and not is_redefined) or not self._is_new("variable", name, keys):
            return
        self.names.add(name)
        if not is_redefined and self._special(name, keys):
            return
        bindings, is_open = self.place.bindings_of(name)
        for binding in bindings:
            self.findings.add(binding.found)
            if binding.unrendered is not MISSING:
                self._written(name, keys, binding.unrendered)
        if bindings and not bindings[0].is_certain:
            # Which value goes with which condition, and which comes last.
            self.findings.reads.add(Read("order", name, "", most_secret(self.findings.reads), bindings[0].digest))
        self._bound(ANY_NAME)
        if not is_open:
            return
        if self.place.is_own(name):
            self.findings.own.add(name)
        elif (value := self.place.value_of(name)) is not MISSING:
            self._written(name, keys, value)
        else:
            self._fact(name)

    def _written(self, name: str, keys: tuple[object, ...], value: object) -> None:
        taken, part = self._world.part_of(value, keys)
        self.findings.reads.add(self._world.variable_read(name, taken, value, self.place.host))
        if self._world.plain(part).is_locked:
            self.findings.flags.add("undecided")
        self.value(self._world.plain(part).value)

    def _fact(self, name: str) -> None:
        self.findings.flags.add("undecided" if FACT.match(name) else "undefined")
        self._bound(fact_family(name))
        self._bound(ANY_FACT)

    def _bound(self, key: str) -> None:
        for binding in self.place.bindings_of(key)[0]:
            self.findings.add(binding.found)
            self.findings.flags.add("undecided")

    def _special(self, name: str, keys: tuple[object, ...]) -> bool:
        flags = self.findings.flags
        if name in OF_THE_RUN or name == "now":
            flags.update(["undecided", "check_mode"] if name == "ansible_check_mode" else ["undecided"])
        elif name in PLAY_HOSTS:
            flags.add("undecided")
            self.findings.reads.add(Read("hosts", name, "", "file", digest_of(name, self.place.setting.play_hosts)))
        elif name == "ansible_facts":
            flags.add("undecided")
            for fact in [str(keys[0])] if keys else ["packages", "services", "getent_"]:
                self._fact(fact)
        elif name == "group_names":
            self._makers("*")
            return False
        elif name == "groups":
            self.groups([keys[0]] if keys else [UNKNOWN])
        elif name == "vars":
            self.variables_like([keys[0]] if keys else [UNKNOWN])
        elif name == "hostvars":
            scan_hostvars(self, [keys[0]] if keys else [UNKNOWN], [keys[1]] if keys[1:] else [UNKNOWN])
        return name in PLACES | OF_THE_RUN | PLAY_HOSTS | {"now", "ansible_facts", "groups", "vars", "hostvars"}

    def variables_like(self, patterns: list[object]) -> None:
        for pattern in texts_in(patterns):
            if is_known(pattern):
                self.variable(pattern)
                continue
            self._fact("ansible_")
            for name in self.place.names():
                if fnmatchcase(name, as_glob(pattern)) and name not in ("hostvars", "groups", "ansible_check_mode"):
                    self.variable(name)

    def groups(self, patterns: list[object]) -> None:
        groups = self._world.project.variables.groups()
        for pattern in texts_in(patterns):
            for name in (
                [pattern] if is_known(pattern) else [each for each in groups if fnmatchcase(each, as_glob(pattern))]
            ):
                members = [str(host) for host in groups[name]] if name in groups else None
                self.findings.reads.add(Read("hosts", f"groups.{name}", "", "file", digest_of("group", name, members)))
            self._makers(as_glob(pattern))

    def _makers(self, pattern: str) -> None:
        for membership in self._world.makers_of(pattern):
            self.findings.add(membership.found)
            self.findings.flags.add("undecided")

    # Templates

    def template(self, path: str, syntax: Syntax = (), names: Locals | None = None, included_by: int = 0) -> None:
        """Each statement that includes it can give it other names."""
        if not os.path.isfile(path) or not self._is_new("template", path, syntax, included_by, frozenset(names or ())):
            return
        text, has_vault = self._world.files.text(path)
        parsed = parse(text, syntax)
        self.findings.reads.add(self._world.files.read_as(path, parsed.meaning, has_vault))
        self._node(parsed.tree, names or {}, (os.path.dirname(path), syntax))

    def _nodes(self, body: Iterable[nodes.Node], names: Locals, file: tuple[str, Syntax]) -> None:
        """What a statement sets is known to those after it."""
        for node in body:
            self._node(node, names, file)
            if isinstance(node, nodes.Assign) and isinstance(node.target, nodes.Name):
                names = {**names, node.target.name: self._later(node.node, names, each=False)}
            elif isinstance(node, (nodes.Assign, nodes.AssignBlock)):
                names = {**names, **_unknown(node.target)}
            elif isinstance(node, (nodes.Macro, nodes.Import)):
                names = {**names, node.name if isinstance(node, nodes.Macro) else node.target: lambda: [UNKNOWN]}
            elif isinstance(node, nodes.If):
                names = {**names, **self._set_in_branches(node, names)}

    def _set_in_branches(self, node: nodes.If, names: Locals) -> Locals:
        """What a branch sets outlasts it."""
        targets = [each.target for each in node.find_all((nodes.Assign, nodes.AssignBlock))]
        changed = {name: values for target in targets for name, values in _unknown(target).items()}
        # Where no branch sets it, it is still the variable.
        for name in sorted(changed.keys() - names.keys()):
            if self.place.is_defined(name):
                self.variable(name)
        return changed

    def _later(self, node: nodes.Node, names: Locals, each: bool) -> Callable[[], list[object]]:
        def values() -> list[object]:
            found = self.guess.node(node, names)
            lists = [list(value) if isinstance(value, dict) else value for value in found]
            return members_of(lists) if each else found

        return values

    def _node(self, node: nodes.Node, names: Locals, file: tuple[str, Syntax]) -> None:
        root, keys = chain_of(node)
        if isinstance(root, nodes.Name):
            self._nodes(keys, names, file)
            if root.ctx == "load" and root.name not in names:
                self._chain(root.name, keys, names)
        elif isinstance(node, nodes.For):
            self._nodes([node.iter, *node.else_], names, file)
            is_single = isinstance(node.target, nodes.Name)
            own = {node.target.name: self._later(node.iter, names, each=True)} if is_single else _unknown(node.target)
            self._nodes([*filter(None, [node.test]), *node.body], {**names, **own}, file)
        elif isinstance(node, (nodes.Macro, nodes.CallBlock)):
            self._nodes(node.iter_child_nodes(), {**names, **_unknown(nodes.Tuple(node.args, "param"))}, file)
        elif isinstance(node, nodes.If):
            for branch in ([node.test], node.body, node.elif_, node.else_):
                self._nodes(branch, names, file)
        elif not (self._extracts(node, names, file) or self._asks_another_host(node, names, file)):
            self._nodes(node.iter_child_nodes(), names, file)
            self._effects_of(node, names, file)

    def _chain(self, name: str, keys: list[nodes.Node], names: Locals) -> None:
        def guessed(at: int) -> list[object]:
            return self.guess.node(keys[at], names) if at < len(keys) else [UNKNOWN]

        if name == "hostvars" and keys and _is_this_host(keys[0], names):
            scan = Scan(self.place.for_hostvars(self.place.host))
            if self._is_new("hostvars", repr(wanted := guessed(1))) and repr(wanted) not in self.place.in_hand:
                scan.place.in_hand.update([*self.place.in_hand, repr(wanted)])
                scan.variables_like(wanted)
            self.findings.add(scan.found())
            self.findings.flags.add("undecided")
        elif name == "hostvars":
            scan_hostvars(self, guessed(0), guessed(1))
        elif name in ("groups", "vars"):
            (self.groups if name == "groups" else self.variables_like)(guessed(0))
            self.findings.flags.update(["undecided"] if name == "vars" else [])
        else:
            constants = [key.value if isinstance(key, nodes.Const) else MISSING for key in keys]
            self.variable(name, tuple(constants[: [*constants, MISSING].index(MISSING)]))

    def _asks_another_host(self, node: nodes.Node, names: Locals, file: tuple[str, Syntax]) -> bool:
        """For `'name' in hostvars[host]`, which would otherwise read all of that host."""
        if not isinstance(node, nodes.Compare) or [each.op for each in node.ops] not in (["in"], ["notin"]):
            return False
        root, keys = chain_of(node.ops[0].expr)
        if not isinstance(root, nodes.Name) or root.name != "hostvars" or len(keys) != 1:
            return False
        self._nodes([node.expr, *keys], names, file)
        self._chain("hostvars", [*keys, node.expr], names)
        return True

    def _extracts(self, node: nodes.Node, names: Locals, file: tuple[str, Syntax]) -> bool:
        """For `hosts | map('extract', hostvars, 'name')`, which would otherwise read all of every host."""
        if not isinstance(node, nodes.Filter) or node.node is None:
            return False
        is_mapped = node.name.endswith("map") and node.args and isinstance(node.args[0], nodes.Const)
        name, args = (str(node.args[0].value), node.args[1:]) if is_mapped else (node.name, node.args)
        if (
            not name.endswith("extract")
            or not args
            or not isinstance(args[0], nodes.Name)
            or args[0].name != "hostvars"
        ):
            return False
        self._nodes([node.node, *args[1:]], names, file)
        hosts = self.guess.node(node.node, names)
        keys = self.guess.node(args[1], names) if args[1:] else [UNKNOWN]
        scan_hostvars(
            self, hosts, [members_of([key], [0])[0] if isinstance(key, list) and key else key for key in keys]
        )
        return True

    def _effects_of(self, node: nodes.Node, names: Locals, file: tuple[str, Syntax]) -> None:
        if isinstance(node, INCLUDING):
            files, (folder, syntax) = self._world.files, file
            folders = [*files.search_path(self.place.setting.task), *filter(None, [folder])]
            folders = [path for each in folders for path in (os.path.join(each, "templates"), each)]
            for name in texts_in(self.guess.node(node.template, names)):
                vague = [each for each in folders if each == folder or each.endswith("/templates")]
                paths = (
                    files.matching(name, folders)[:1] if is_known(name) else files.matching(name, vague, deeply=True)
                )
                for path in paths:
                    self.template(path, syntax, names, id(node))
        elif isinstance(node, (nodes.Filter, nodes.Test)):
            self.plugin("filter" if isinstance(node, nodes.Filter) else "test", node.name)
            kind, at = CALLING.get(node.name.split(".")[-1], ("", 0))
            for name in texts_in(self.guess.node(node.args[at], names)) if kind and node.args[at:] else ():
                self.plugin(kind, name)
        elif isinstance(node, nodes.Call) and isinstance(node.node, nodes.Name) and node.node.name in LOOKUPS:
            for name in texts_in(self.guess.node(node.args[0], names)) if node.args else ():
                scan_lookup(self, name, node, names)

    def plugin(self, kind: str, name: str) -> None:
        if name.split(".")[-1] in CHANCE | ON_DISK:
            self.findings.flags.add("undecided")
        if is_known(name):
            self.code(kind, name)

    def code(self, kind: str, name: str, collections: list[str] | None = None) -> None:
        """A plugin that is handed all variables is taken to read those that its code names."""
        plugin = self._world.code.of(kind, name, collections or [])
        self.findings.reads.update(plugin.reads)
        for word in plugin.words if kind in ("action", "lookup") else ():
            if word in ("groups", "hostvars") or word in self.place.names():
                self.variable(word)

    # Files

    def file(self, name: str, as_template: bool = False, syntax: Syntax = ()) -> None:
        for path in self._world.files.find(self.place.setting.task, "templates" if as_template else "files", name):
            if as_template:
                self.template(path, syntax)
            else:
                self.findings.reads.add(self._world.files.read(path))

    def files_named_in(self, text: str, any_word: bool = False) -> None:
        """For an argument that may be a path, or a command. Only what is in the checkout counts."""
        files = self._world.files
        # What a command redirects into is no part of its source.
        words = re.findall(r"[^\s'\"=;|&<>()]+", re.sub(r">\s*\S+", " ", text))
        for word in dict.fromkeys([text, *words]):
            literal = word.replace(UNKNOWN, "")
            if not (re.search(r"\w/|/\w|\w\.\w", literal) or (any_word and word == literal)):
                continue
            for folder in ("files", "templates"):
                for path in filter(files.is_in_checkout, files.find(self.place.setting.task, folder, word)):
                    if path.endswith(".j2") or (folder == "templates" and "/templates/" in path):
                        self.template(path)
                    if not path.endswith(".j2") and ("/" in word or not os.path.isdir(path)):
                        self.findings.reads.add(files.read(path))


def _unknown(target: nodes.Node) -> Locals:
    names = [target] if isinstance(target, nodes.Name) else target.find_all(nodes.Name)
    return {name.name: lambda: [UNKNOWN] for name in names}


def _is_this_host(node: nodes.Node, names: Locals) -> bool:
    return isinstance(node, nodes.Name) and node.name == "inventory_hostname" and node.name not in names
