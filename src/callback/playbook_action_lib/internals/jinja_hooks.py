"""Puts hooks into every template that this process renders. That leaves it unfit for a run."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Mapping
from typing import Any, Protocol

from ..preview.operands import WHOLE
from .jinja_rewrite import Rewriter
from .origins import place_of

MISSING = object()


class Listener(Protocol):
    def compiling(self, place: str | None, is_file: bool) -> None: ...
    def compiled(self, template: int, source: str, place: str | None, is_file: bool) -> None: ...
    def resolve(self, name: str, find: Callable[[str], object]) -> object: ...
    def of_host(self, host: str, name: str, is_there: bool) -> str: ...
    def known(self, value: object, need: str) -> object: ...


def is_undefined(value: object) -> bool:
    from jinja2 import Undefined

    return isinstance(value, Undefined)


def hook_jinja(hooks: Listener, rewriter: Callable[[int], Rewriter]) -> None:
    from jinja2 import Environment
    from jinja2.compiler import CodeGenerator
    from jinja2.runtime import Context, missing

    Environment.playbook_action_hooks = hooks
    _compile_once(hooks, rewriter)
    visit_call, resolve = CodeGenerator.visit_Call, Context.resolve_or_missing

    def writing(generator: Any, node: Any, frame: Any, **options: Any) -> None:
        if not hasattr(node, "hook"):
            return visit_call(generator, node, frame, **options)  # type: ignore[no-any-return]
        name, lazy = node.hook
        generator.write(f"environment.playbook_action_hooks.{name}(")
        for position, argument in enumerate(node.args):
            generator.write("lambda: " * (position < lazy))
            generator.visit(argument, frame)
            generator.write(", ")
        generator.write(")")

    def resolving(context: Any, key: str) -> Any:
        def find(name: str) -> object:
            value = resolve(context, name)
            return MISSING if value is missing else value

        found = hooks.resolve(key, find)
        return missing if found is MISSING else found

    CodeGenerator.visit_Call, Context.resolve_or_missing = writing, resolving


def _compile_once(hooks: Listener, rewriter: Callable[[int], Rewriter]) -> None:
    """Ansible compiles a text anew each time that it renders it, which takes most of its time."""
    from jinja2 import Environment

    compile_text, generate = Environment.compile, Environment._generate
    numbers, known, in_hand = itertools.count(), dict[object, tuple[int, object]](), list[int]()

    def generating(environment: Any, tree: Any, *args: Any, **options: Any) -> Any:
        tree = rewriter(in_hand[-1]).visit(tree)
        return generate(environment, tree.set_lineno(1).set_environment(environment), *args, **options)

    def compiling(
        environment: Any, source: Any, name: Any = None, filename: Any = None, *args: Any, **more: Any
    ) -> Any:
        place = f"{filename}:1" if filename else place_of(source)
        key = str(source), name, filename, _syntax_of(environment)
        if key not in known:
            hooks.compiling(place, bool(filename))
            in_hand.append(next(numbers))
            try:
                known[key] = in_hand[-1], compile_text(environment, source, name, filename, *args, **more)
            finally:
                in_hand.pop()
        hooks.compiled(known[key][0], key[0], place, bool(filename))
        return known[key][1]

    Environment.compile, Environment._generate = compiling, generating


def _syntax_of(environment: Any) -> tuple[object, ...]:
    ends = (f"{part}_{end}_string" for part in ("block", "variable", "comment") for end in ("start", "end"))
    names = (
        *ends,
        "trim_blocks",
        "lstrip_blocks",
        "newline_sequence",
        "keep_trailing_newline",
        "line_statement_prefix",
    )
    try:
        from ansible._internal._templating._jinja_bits import _TemplateCompileContext

        escapes = getattr(_TemplateCompileContext.current(optional=True), "escape_backslashes", None)
    except ImportError:  # Before 2.19.
        escapes = None
    return (type(environment), escapes, *(getattr(environment, name) for name in names))


def hook_hostvars(hooks: Listener) -> None:
    """Filters reach into them by themselves, so a value that is not wholly known ends the expression here."""
    from ansible.vars.hostvars import HostVarsVars

    get, has = HostVarsVars.__getitem__, HostVarsVars.__contains__

    def stand_in(variables: Any, name: Any) -> str:
        given: Mapping[str, object] = variables._vars
        return hooks.of_host(str(given["inventory_hostname"]), str(name), name in given)

    def getting(variables: Any, name: Any) -> Any:
        return hooks.known(stand_in(variables, name) or get(variables, name), WHOLE)

    def having(variables: Any, name: Any) -> Any:
        hooks.known(stand_in(variables, name), WHOLE)
        return has(variables, name)

    HostVarsVars.__getitem__, HostVarsVars.__contains__ = getting, having


def hook_lookups(before: Callable[[str, list[object], Mapping[str, object]], None]) -> None:
    """`before` gets the name, the terms and the variables, and raises for a lookup that must not run."""
    from ansible.plugins.loader import lookup_loader

    get = lookup_loader.get

    def getting(name: str, *args: Any, **options: Any) -> Any:
        before(str(name), [], {})
        plugin = get(name, *args, **options)
        if plugin is not None:
            run = plugin.run

            def running(terms: Any, variables: Any = None, **more: Any) -> Any:
                before(str(name), [*terms, *([more] if more else [])], variables or {})
                return run(terms, variables=variables, **more)

            plugin.run = running
        return plugin

    lookup_loader.get = getting
