"""What rendering a text leads to: its variables, plugins, lookups and included templates."""

from __future__ import annotations

import os
from collections.abc import Iterator
from dataclasses import dataclass

from jinja2 import nodes

from . import harmless, lookups, runner_files, variables, wide
from .bounds import Bounds, Site
from .code import plugin_of
from .graph import VARIES_BY_RUN, Login, Node, Wide
from .hosts import HostView
from .mentions import Entry, PluginUse, Syntax, is_template, mentions_in, strings_in, syntax_of
from .patterns import ANY, from_glob, is_exact, may_equal
from .possible import texts
from .steps import Scope

HARMLESS = {"filter": harmless.PURE_FILTERS | harmless.OTHER_HARMLESS_FILTERS, "test": harmless.HARMLESS_TESTS}


def in_value(value: object, scope: Scope, login: Login = "") -> Iterator[Node]:
    # Where Ansible takes text for unsafe differs among versions, so it counts wherever it could be a template.
    return (Text(Site(mentions_in(text), scope), login) for text in filter(is_template, strings_in(value)))


def in_expressions(value: object, scope: Scope, own: frozenset[str] = frozenset()) -> Iterator[Node]:
    """For bare expressions, as in `when`. `own` are the names under which the task registers its result."""
    for text in strings_in(value):
        if is_template(text):
            yield from [*in_value(text, scope), ComputedExpression(text, scope)]
        elif text.strip():
            yield Text(Site(mentions_in(f"{{{{ {text} }}}}"), scope, own), own=own)


@dataclass(eq=False)
class ComputedExpression(Node):
    text: str
    scope: Scope

    def leads_to(self, view: HostView) -> Iterator[object]:
        for text in Bounds(view).texts(self.text, self.scope):
            if is_exact(text) and not is_template(text):
                yield from in_expressions(text, self.scope)
            else:
                yield from wide.all_variables("it uses a value as an expression", self.scope)


@dataclass(eq=False)
class Text(Node):
    site: Site
    login: Login = ""
    own: frozenset[str] = frozenset()
    # A template file also has the folders of the templates that include it, and its own delimiters.
    folders: frozenset[str] = frozenset()
    syntax: Syntax = ()

    def leads_to(self, view: HostView) -> Iterator[object]:
        found, scope = self.site.mentions, self.site.scope
        yield from (variables.variable(name, scope, view, self.login) for name in found.variables - self.own)
        yield from (TableEntry(self.site, at) for at in range(len(found.entries)))
        if self.login == "secret":
            return
        if "lookup" in found.variables:
            yield from wide.everything("it calls a lookup under another name", scope, view)
        yield from in_value(list(found.embedded), scope)
        yield from (lookups.Lookup(self.site, at, bool(self.login)) for at in range(len(found.lookups)))
        yield from (each for use in found.plugins for each in _plugin(use, self.site, view))
        for template in found.includes:
            outer = None if self.site.outer is None else self.site.outer.union(found.locals)
            names = texts(Bounds(view).expression(template, self.site))
            yield from runner_files.rendered(names, scope, view, Rendering(self.syntax, outer, self.folders))


@dataclass(frozen=True)
class Rendering:
    syntax: Syntax = ()
    outer: frozenset[str] | None = frozenset()
    folders: frozenset[str] = frozenset()


@dataclass(eq=False)
class TemplateFile(Node):
    path: str
    scope: Scope
    how: Rendering

    def leads_to(self, view: HostView) -> Iterator[object]:
        files = view.outline.files
        text, has_vault = files.text(self.path)
        found = mentions_in(text, self.how.syntax)
        yield files.read_as(self.path, found.meaning, has_vault)
        folders, syntax = self.how.folders | {os.path.dirname(self.path)}, syntax_of(text, self.how.syntax)
        yield Text(Site(found, self.scope, self.how.outer), folders=folders, syntax=tuple(dict(syntax).items()))


@dataclass(eq=False)
class TableEntry(Node):
    site: Site
    at: int

    def leads_to(self, view: HostView) -> Iterator[object]:
        entry, scope, bounds = self.site.mentions.entries[self.at], self.site.scope, Bounds(view)
        wanted = entry.keys[: 3 if entry.table == "hostvars" else 1]
        if _is_this_host(entry, self.site):
            keys = [list(texts(bounds.expression(key, self.site))) for key in wanted[1:]]
            return _of_a_host(keys, scope)
        return entry_of(entry.table, [list(texts(bounds.expression(key, self.site))) for key in wanted], scope, view)


def entry_of(table: str, keys: list[list[str]], scope: Scope, view: HostView) -> Iterator[object]:
    first, outline = keys[0] if keys else [ANY], view.outline
    if table == "hostvars":
        hosts = view.hosts.matching(first)
        yield from variables.on_hosts(hosts, _of_a_host(keys[1:], scope), view)
        yield from () if all(map(is_exact, first)) else entry_of("groups", [["all"]], scope, view)
    elif table == "groups":
        for name in outline.project.variables.groups():
            if any(may_equal(name, each) for each in first):
                yield view.hosts.group_read(name)
        for made in (made for name in first for made in outline.memberships_in(name)):
            yield from variables.on_hosts(made.step.play.hosts, variables.set_by(made.step, view), view)
    elif table == "ansible_facts":
        yield from (variables.Variables(each, scope, True) for name in first for each in (name, f"ansible_{name}"))
    else:
        yield from variables_named(first, scope, "it reads a variable by a computed name")


def variables_named(patterns: list[str], scope: Scope, why: str) -> Iterator[object]:
    for pattern in patterns:
        yield variables.Variables(pattern, scope)
        yield from () if any(map(str.isalnum, pattern)) else [Wide("variables", why)]


def _of_a_host(keys: list[list[str]], scope: Scope) -> Iterator[object]:
    there, names = scope.play.hostvars_scope, keys[0] if keys else [ANY]
    facts = [each for name in (keys[1] if keys[1:] else [ANY]) for each in (name, f"ansible_{name}")]
    yield variables.LockedVaults(there)
    yield from (variables.Variables(name, there, True) for name in (facts if "ansible_facts" in names else ()))
    yield from variables_named([name for name in names if name != "ansible_facts"], there, "it reads all of hostvars")


def _is_this_host(entry: Entry, site: Site) -> bool:
    key = entry.keys[0] if entry.table == "hostvars" and entry.keys else None
    return isinstance(key, nodes.Name) and key.name == "inventory_hostname" and key.name not in site.mentions.locals


def _plugin(use: PluginUse, site: Site, view: HostView) -> Iterator[object]:
    bounds, scope = Bounds(view), site.scope
    for name in [use.name.value] if isinstance(use.name, nodes.Const) else texts(bounds.expression(use.name, site)):
        plugin, short = plugin_of(use.kind, str(name)), str(name).split(".")[-1]
        yield from [*plugin.reads, *[VARIES_BY_RUN] * (plugin.is_own or short in harmless.FILTERS_OF_CHANCE)]
        if plugin.opens_nothing or (short in HARMLESS[use.kind] and not plugin.is_own):
            continue
        if short in harmless.FILTERS_AND_TESTS_OF_PATHS and not plugin.is_own:
            paths = [text for each in use.arguments for text in texts(bounds.expression(each, site))]
            yield from runner_files.looked_at(map(from_glob, paths) if short == "fileglob" else paths, scope, view)
        else:
            why = f"its {use.kind} {name if is_exact(str(name)) else 'has a computed name, and'} could open any file"
            is_given_variables = plugin.is_given_variables or not is_exact(str(name))
            yield from (wide.everything if is_given_variables else wide.checkout)(why, scope, view)
