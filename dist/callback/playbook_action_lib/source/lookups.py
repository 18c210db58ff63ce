"""What a call of a lookup could read."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from . import harmless, runner_files, settings, texts, variables, wide
from .bounds import Bounds, Site
from .calls import Call, first_found_names
from .code import plugin_of
from .graph import RUNS_COMMAND, VARIES_BY_RUN, Node
from .hosts import HostView
from .mentions import syntax_in
from .patterns import ANY, from_glob, is_exact, may_equal, readable
from .possible import texts as texts_of
from .reads import Read
from .steps import Scope


@dataclass(eq=False)
class Lookup(Node):
    site: Site
    at: int
    is_for_login: bool = False

    def leads_to(self, view: HostView) -> Iterator[object]:
        call, scope = Call(Bounds(view), self.site.mentions.lookups[self.at], self.site), self.site.scope
        for name in call.lookup_names():
            plugin = plugin_of("lookup", name) if is_exact(name) else None
            kind = name.split(".")[-1] if plugin and not plugin.is_own else ""
            yield from plugin.reads if plugin else ()
            yield from [VARIES_BY_RUN] * (
                not kind or kind in harmless.LOOKUPS_OF_CHANCE | harmless.LOOKUPS_OF_A_SERVICE
            )
            if kind == "env":
                reads = _environment(list(texts_of(call.terms())), view)
                yield from (read.ignored_by_approval() if self.is_for_login else read for read in reads)
            elif kind in ("pipe", "lines"):
                yield from [
                    RUNS_COMMAND,
                    *wide.checkout(f"its {kind} lookup runs a command on the runner", scope, view),
                ]
            elif (found := _listed(kind, call, scope, view)) is not None:
                yield from found
            else:
                yield from wide.everything(f"its lookup {readable(name)} could read anything", scope, view)
                yield from () if plugin else [RUNS_COMMAND]


def _listed(kind: str, call: Call, scope: Scope, view: HostView) -> Iterator[object] | None:
    if kind in harmless.LOOKUPS_OF_THEIR_TERMS | harmless.LOOKUPS_OF_A_SERVICE:
        return iter(())
    terms = list(texts_of(call.terms()))
    if kind in harmless.LOOKUPS_OF_FILES:
        return runner_files.sent(_files_in(kind, terms, call), scope, view)
    if kind == "template":
        options = call.options()
        syntax = syntax_in({name: values[0] for name, values in options.items() if values})
        outer = None if "template_vars" in options else frozenset[str]()
        return runner_files.rendered(terms, scope, view, texts.Rendering(syntax, outer))
    if kind in ("fileglob", "first_found"):
        return runner_files.looked_at(
            map(from_glob, terms) if kind == "fileglob" else first_found_names(call), scope, view
        )
    others: dict[str, Callable[[], Iterator[object] | None]] = {
        "vars": lambda: texts.variables_named(terms, scope, "it reads a variable by a computed name"),
        "varnames": lambda: _matching(terms, scope, view),
        "merge_variables": lambda: _matching(terms, scope, view) if "groups" not in call.options() else None,
        "inventory_hostnames": lambda: texts.entry_of("groups", [], scope, view),
        "config": lambda: settings.looked_up(terms, view),
    }
    return others[kind]() if kind in others else None


def _files_in(kind: str, terms: list[str], call: Call) -> list[str]:
    """Some take their options in the term, as in `key file=users.csv`."""
    if kind not in ("ini", "csvfile", "password"):
        return terms
    if kind == "password":
        return [re.split(r"\s+\w+=", term)[0] for term in terms if not term.startswith("/dev/null")]
    named = [
        *texts_of(call.options().get("file", [])),
        *(each for term in terms for each in re.findall(r"file=(\S+)", term)),
    ]
    return named or [f"ansible.{kind[:3]}", *([ANY] if any(ANY in term for term in terms) else [])]


def _matching(patterns: list[str], scope: Scope, view: HostView) -> Iterator[object]:
    """A pattern is a regular expression, or for `merge_variables` a prefix or a suffix."""
    for pattern in patterns:
        words = re.fullmatch(r"\^?(?:\.[*+])?(\w+)(?:\.[*+])?\$?", pattern)
        yield from texts.variables_named(
            [ANY + words[1] + ANY if words else ANY], scope, "it looks for variables by a pattern"
        )
    yield variables.LockedVaults(scope)


def _environment(patterns: list[str], view: HostView) -> Iterator[Read]:
    for pattern in patterns:
        for name in [pattern] if is_exact(pattern) else [each for each in os.environ if may_equal(each, pattern)]:
            yield view.outline.portable.read_of("environment", name, os.environ.get(name), "", "given")
