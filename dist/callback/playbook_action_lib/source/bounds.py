"""Bounds what an expression could give, for the names of files, hosts and variables.

It takes every definition and both sides of every condition. Whatever it does not know could be anything.
"""

from __future__ import annotations

import itertools
import math
import os
from collections.abc import Iterable
from typing import NamedTuple

from jinja2 import nodes

from ..internals.values import Unsafe
from . import calls, magic
from .definitions import Definition
from .hosts import HostView
from .mentions import Mentions, is_template, mentions_in
from .patterns import ANY, GAP, WORD, gap_like, is_exact
from .possible import Lazy, Possible, UnorderedList, iterated, members, spread, texts, unordered
from .steps import Scope

MAX_COMBINATIONS = 1000


class Site(NamedTuple):
    """Where an expression stands."""

    mentions: Mentions
    scope: Scope
    # The names that a template which includes this one could set. None stands for all.
    outer: frozenset[str] | None = frozenset()


class Bounds:
    def __init__(self, view: HostView, host_name: str | None = None) -> None:
        """`host_name` is a placeholder for inventory_hostname, so that one answer can serve many hosts."""
        self.view, self._host_name = view, host_name
        self._known: dict[object, Possible] = {}
        # Whether a task could set one of the variables that have been bounded so far.
        self.saw_a_setter = False

    def texts(self, value: object, scope: Scope) -> list[str]:
        return list(dict.fromkeys(texts(self.value(value, scope))))

    def value(self, value: object, scope: Scope) -> Possible:
        if isinstance(value, dict):
            return [{self._key(key, scope): self._lazy(item, scope) for key, item in value.items()}]
        if isinstance(value, list):
            return [[self._lazy(item, scope) for item in value]]
        if not isinstance(value, str) or not is_template(value) or isinstance(value, Unsafe):
            return [value]
        mentions = mentions_in(value)
        return self._once(mentions.tree, Site(mentions, scope)) if mentions.tree else [ANY]

    def _key(self, key: object, scope: Scope) -> object:
        return f"{ANY}{id(key)}{ANY}" if is_template(key) else key

    def _lazy(self, value: object, scope: Scope) -> object:
        is_final = not isinstance(value, (dict, list)) and not is_template(value)
        return value if is_final else Lazy(lambda: self.value(value, scope))

    def _once(self, node: nodes.Node, site: Site) -> Possible:
        key = id(node), site
        if key not in self._known:
            # An expression that refers to itself finds this, and so could be anything.
            self._known[key] = [ANY]
            self._known[key] = _distinct(self.expression(node, site))
        return self._known[key]

    def definitions(self, name: str, scope: Scope) -> list[Definition]:
        return self.view.definitions(name, scope)

    def variable(self, name: str, scope: Scope) -> Possible:
        if name in magic.MAGIC or name in ("groups", "hostvars", "vars", "ansible_facts"):
            return self._magic(name, scope)
        if name in magic.HOST_NAMES and self._host_name:
            return [self._host_name]
        found = [value for each in self.definitions(name, scope) for value in self._defined_by(each, scope)]
        return _distinct(
            [*found, *unordered([ANY])] if name == "group_names" and self.view.outline.memberships else found
        )

    def _defined_by(self, definition: Definition, scope: Scope) -> Possible:
        kind, value, _, step = definition
        self.saw_a_setter |= bool(step and not step.task.is_static)
        if kind == "own":
            self.view.note_own_use()
        if kind == "item" and step:
            return members(self.value(value, step.scope_of_loop))
        if kind == "fact" and step:
            others = self.view.outline.hosts_acting_for_others(step)
            return self._on_hosts(others, value, step.scope) if others else self.value(value, step.scope)
        return self.value(value, scope)

    def _on_hosts(self, names: Iterable[str], value: object, scope: Scope) -> Possible:
        key, hosts = (tuple(names), str(value), scope), self.view.hosts
        if key not in self._known:
            self._known[key] = [ANY]
            if len(key[0]) <= MAX_COMBINATIONS and key not in self.view.outline.being_bounded:
                self.view.outline.being_bounded.add(key)
                try:
                    found = [each for name in key[0] for each in Bounds(hosts.view(name)).value(value, scope)]
                finally:
                    self.view.outline.being_bounded.remove(key)
                self._known[key] = _distinct(found)
        self.saw_a_setter = True
        return self._known[key]

    def _magic(self, name: str, scope: Scope) -> Possible:
        outline, role = self.view.outline, scope.body and scope.body.context.role
        if name == "groups":
            return [outline.groups()]
        if name in magic.PLAY_HOSTS:
            return unordered(list(scope.play.hosts))
        if role and name in ("role_path", "role_name", "ansible_role_name"):
            return [role.folder] if name == "role_path" else [role.name, role.name.split(".")[-1]]
        config = os.environ.get("ANSIBLE_CONFIG", os.path.abspath("ansible.cfg"))
        known: dict[str, Possible] = {"playbook_dir": [scope.play.folder], "omit": [], "ansible_config_file": [config]}
        return known.get(name, [ANY])

    def expression(self, node: nodes.Node, site: Site) -> Possible:
        if isinstance(node, nodes.TemplateData):
            return [node.data]
        if isinstance(node, nodes.Const):
            spellings = dict.fromkeys([node.value, site.mentions.raw_strings.get(id(node), node.value)])
            return [each for value in spellings for each in self._constant(value, site)]
        if isinstance(node, nodes.Name):
            return self._name(node, site)
        if isinstance(node, (nodes.Getitem, nodes.Getattr)):
            return self._member(node, site)
        if isinstance(node, (nodes.Template, nodes.Output, nodes.Concat, nodes.Add)):
            return self._joined(list(node.iter_child_nodes()), site)
        if isinstance(node, (nodes.Filter, nodes.Call, nodes.Mod)):
            return calls.result_of(self, node, site)
        return self._compound(node, site)

    def _constant(self, value: object, site: Site) -> Possible:
        # An escape such as \1 gives a character that would pass for a gap.
        exact = value if is_exact(str(value)) else GAP.sub("\2", str(value))
        return [exact, *(self.value(value, site.scope) if is_template(value) else ())]

    def _compound(self, node: nodes.Node, site: Site) -> Possible:
        def lazy(item: nodes.Node) -> Lazy:
            return Lazy(lambda: self._once(item, site))

        if isinstance(node, (nodes.List, nodes.Tuple)):
            return [[lazy(item) for item in node.items]]
        if isinstance(node, nodes.Dict) and all(isinstance(pair.key, nodes.Const) for pair in node.items):
            return [{pair.key.value: lazy(pair.value) for pair in node.items}]
        if isinstance(node, (nodes.Or, nodes.And, nodes.CondExpr)):
            sides = (node.expr1, node.expr2) if isinstance(node, nodes.CondExpr) else (node.left, node.right)
            return [value for side in sides for value in (self.expression(side, site) if side else [""])]
        if isinstance(node, nodes.If):
            branches = [node.body, *(each.body for each in node.elif_), node.else_]
            return [value for branch in branches for value in self._joined(branch, site)]
        if isinstance(node, nodes.Neg) and isinstance(node.node, nodes.Const):
            return [-node.node.value]
        return [True, False] if isinstance(node, (nodes.Test, nodes.Compare, nodes.Not)) else [ANY]

    def _name(self, node: nodes.Name, site: Site) -> Possible:
        mentions, name = site.mentions, node.name
        found: Possible = [ANY] if site.outer is None or name in site.outer else []
        for value, is_member in mentions.locals.get(name, ()):
            given: Possible = self._once(value, site) if value else [ANY]
            found += iterated(given) if is_member else given
        if id(node) not in mentions.surely_local:
            found += [ANY] if name == "loop" else self.variable(name, site.scope)
        may_be_changed = name in mentions.changed or (mentions.changed and name in mentions.locals)
        return [ANY if may_be_changed and isinstance(each, (dict, list, UnorderedList)) else each for each in found]

    def _member(self, node: nodes.Getitem | nodes.Getattr, site: Site) -> Possible:
        inner = node.node
        if isinstance(node, nodes.Getitem) and isinstance(node.arg, nodes.Slice):
            whole = self.expression(inner, site)
            return [
                UnorderedList(lambda: members(whole))
                if isinstance(each, (list, UnorderedList))
                else gap_like(str(each))
                for each in whole
            ]
        keys = self._keys_of(node, site)
        if _is_named(inner, "vars", site):
            return self.variables(texts(keys), site.scope)
        if _is_named(inner, "ansible_facts", site):
            return self.variables([each for key in texts(keys) for each in (key, f"ansible_{key}")], site.scope)
        if isinstance(inner, (nodes.Getitem, nodes.Getattr)) and _is_named(inner.node, "hostvars", site):
            return self.of_other_hosts(self._keys_of(inner, site), keys, site.scope)
        return members(self.expression(inner, site), keys)

    def _keys_of(self, node: nodes.Getitem | nodes.Getattr, site: Site) -> Possible:
        return self.expression(node.arg, site) if isinstance(node, nodes.Getitem) else [node.attr]

    def variables(self, names: Iterable[str], scope: Scope) -> Possible:
        return [value for name in names for value in (self.variable(name, scope) if is_exact(name) else [ANY])]

    def of_other_hosts(self, hosts: Possible, keys: Possible, scope: Scope) -> Possible:
        names, chosen = list(texts(keys)), list(texts(hosts))
        if not all(name.isidentifier() for name in names) or self._host_name in chosen:
            return [ANY]
        there, found = scope.play.hostvars_scope, self.view.hosts.matching(chosen)
        return [value for name in names for value in self._on_hosts(found, f"{{{{ {name} }}}}", there)]

    def _joined(self, parts: list[nodes.Node], site: Site) -> Possible:
        options = [self.expression(part, site) for part in parts if not isinstance(part, nodes.Assign)]
        if len(options) == 1:
            return options[0]
        if any(isinstance(value, (list, UnorderedList)) for each in options for value in each):
            is_sum = all(isinstance(value, (list, UnorderedList)) or value == ANY for each in options for value in each)
            return unordered([member for each in options for member in spread(each)]) if is_sum else [ANY]
        if math.prod(map(len, options)) > MAX_COMBINATIONS:
            options = [each if len(each) == 1 else [ANY] for each in options]
        return [_sum_of(pick) for pick in itertools.product(*options)]


def _sum_of(parts: tuple[object, ...]) -> str:
    # Numbers may be added as well as joined.
    if parts and all(isinstance(part, (int, float)) or part == WORD for part in parts):
        return WORD
    return "".join(ANY if isinstance(part, dict) else "" if part is None else str(part) for part in parts)


def _is_named(node: nodes.Node, name: str, site: Site) -> bool:
    return isinstance(node, nodes.Name) and node.name == name and name not in site.mentions.locals


def _distinct(possible: Possible) -> Possible:
    return list({(type(each), each) if isinstance(each, (str, int)) else id(each): each for each in possible}.values())
