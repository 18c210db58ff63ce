"""What a task's module, and its action plugin, could read beyond the text of its arguments."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..events.changes import COMMANDS
from . import harmless, placement, runner_files, texts, wide
from .arguments import argument, has_remote_source
from .bounds import Bounds
from .code import Plugin, module_and_action
from .hosts import HostView
from .mentions import SYNTAX_OPTIONS, is_template, syntax_in
from .patterns import ANY, WORD, from_glob, is_exact
from .possible import members
from .possible import texts as texts_of
from .steps import Step


def reads_of(step: Step, view: HostView) -> Iterator[object]:
    task, scope, bounds = step.task, step.scope, Bounds(view)
    if is_template(task.action):
        yield from wide.everything("its module has a computed name", scope, view)
        return
    collections = view.outline.inheritance.collections(step)
    module, action = module_and_action(task.full_action, collections)
    yield from [*module.reads, *action.reads]
    if action.is_own or (action.exists and not is_listed(task.module, action)):
        yield from wide.everything(f"its action plugin, {task.action}, could read anything", scope, view)
    yield from _by_its_action(step, bounds)
    if task.action in harmless.MODULES_WITH_NO_CONNECTION:
        return
    is_local = placement.is_on_the_runner(step, view)
    if is_local and (task.module in COMMANDS or module.is_own):
        what = "a module of your own" if module.is_own else "a command"
        yield from wide.checkout(f"it runs {what} on the runner", scope, view)
    if (is_local and task.module not in COMMANDS) or (action.exists and action.collection):
        yield from runner_files.named_by_a_module(_possible_paths(step, bounds, is_local), scope, view)


def is_listed(name: str, action: Plugin) -> bool:
    listed = harmless.ACTIONS_THAT_READ_NOTHING | harmless.ACTIONS_THAT_RENDER | set(harmless.ACTIONS_THAT_SEND)
    return name in listed or bool(harmless.ACTIONS_THAT_READ_THEIR_ARGUMENTS.fullmatch(action.collection))


def _by_its_action(step: Step, bounds: Bounds) -> Iterator[object]:
    task, scope, view = step.task, step.scope, bounds.view
    if task.module in harmless.ACTIONS_THAT_RENDER:
        given = (name for name in SYNTAX_OPTIONS if view.outline.inheritance.arguments(step, name))
        syntax = syntax_in({name: value for name in given for value in argument(step, bounds, name)})
        yield from runner_files.rendered(argument(step, bounds, "src"), scope, view, texts.Rendering(syntax))
        if "preserve" in argument(step, bounds, "mode"):
            yield from runner_files.sent(argument(step, bounds, "src"), scope, view)
    elif task.module in harmless.ACTIONS_THAT_SEND and not has_remote_source(step, bounds):
        names = argument(step, bounds, *harmless.ACTIONS_THAT_SEND[task.module])
        names = list(map(_first_word, names)) if task.module == "script" else names
        yield from runner_files.sent(map(from_glob, names) if task.module == "synchronize" else names, scope, view)
        if task.module == "uri" and "multipart" in str(task.arguments.get("body_format")):
            parts = members(bounds.value(task.arguments.get("body"), scope))
            yield from runner_files.sent(
                texts_of(members([each for each in parts if each == ANY or not isinstance(each, str)], ["filename"])),
                scope,
                view,
            )
    elif task.action == "include_vars":
        yield from runner_files.written_by_tasks(argument(step, bounds, "cmd", "file", "dir"), scope, view)
    elif task.action in ("assert", "debug"):
        yield from texts.in_expressions([task.arguments.get("that"), task.arguments.get("var")], scope)
    elif task.action == "validate_argument_spec":
        specs = bounds.value(task.arguments.get("argument_spec"), scope)
        names = [str(name) for spec in specs for name in (spec if isinstance(spec, dict) else [ANY])]
        yield from texts.variables_named(names, scope, "it validates variables by a computed spec")
    elif task.action == "add_host" and not all(map(is_exact, argument(step, bounds, "name", "host", "hostname"))):
        # A host whose name is not known could get the variables of any.
        yield from map(view.outline.files.read, view.outline.variable_files("host_vars", step.play))


def _first_word(command: str) -> str:
    found = re.match(r"""\s*(?:"([^"]*)|'([^']*)|(\S*))""", command)
    return "".join(filter(None, found.groups())) if found else command


def _possible_paths(step: Step, bounds: Bounds, is_on_the_runner: bool) -> Iterator[str]:
    task = step.task
    left_out = harmless.ARGUMENTS_THAT_NAME_NO_FILE | (
        {"path", "name"} if task.module in harmless.MODULES_THAT_WRITE_THEIR_PATH else set()
    )
    is_handled = task.module in harmless.ACTIONS_THAT_SEND or task.module in harmless.ACTIONS_THAT_RENDER
    if is_handled and not (is_on_the_runner and has_remote_source(step, bounds)):
        left_out |= {"src"}
    if is_on_the_runner or not (is_handled or task.module in harmless.ACTIONS_THAT_READ_NOTHING):
        names = [name for name in task.arguments if name not in left_out]
        for text in bounds.texts([task.arguments[name] for name in names], step.scope):
            # Some modules take a glob, and some a list with commas. No path is one number or one fact alone.
            yield from {text, *(from_glob(part) for part in text.split(",") if "/" in part)} - {WORD}
