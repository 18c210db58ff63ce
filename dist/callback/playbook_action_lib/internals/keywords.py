"""What is written on a task or a play, and the settings that go with it, for a rehearsal."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from ansible import constants

from .plays import Play
from .tasks import Task, ancestors_of, listed

OF_THE_PLAY = (
    "serial",
    "gather_facts",
    "gather_subset",
    "gather_timeout",
    "max_fail_percentage",
    "order",
    "strategy",
    "force_handlers",
)
CHOOSING_A_MODULE = ("package", "service", "gather_facts", "yum", "dnf", "shell", "systemd")
SHOWING_ELSEWHERE = (
    *("action", "args", "name", "vars", "tags", "when", "loop", "loop_with", "loop_control", "register"),
    *("module_defaults", "collections", "debugger", "diff", "no_log"),
)


def is_true(value: object) -> bool:
    from ansible.module_utils.parsing.convert_bool import boolean

    return bool(boolean(value, strict=False))


def scope_of(task: Task) -> object:
    """Tasks with the same one have the same variables."""
    return task.raw if task.raw.vars else task.raw._parent or task.raw


def written_arguments(task: Task) -> dict[str, object]:
    """With their places. A free-form one is under `cmd`, and a template for them all under `args`."""
    names = {"_raw_params": "cmd", "_variable_params": "args"}
    given = {names.get(name, name): value for name, value in {**_defaults_of(task), **task.raw.args}.items()}
    return {name: value for name, value in given.items() if task.action == "set_fact" or not name.startswith("_")}


def _defaults_of(task: Task) -> dict[str, object]:
    """Those that `module_defaults` gives for its very module."""
    modules = _names_of_module(task)
    found = (
        each.get(name) for each in listed(task.raw.module_defaults) if isinstance(each, Mapping) for name in modules
    )
    return {name: value for each in found if isinstance(each, Mapping) for name, value in each.items()}


def keywords_of(task: Task) -> dict[str, object]:
    """With those that it inherits: each that is not at its default, unless what it does shows elsewhere."""
    fields = {name: field for name, field in task.raw.fattributes.items() if name not in SHOWING_ELSEWHERE}
    found = {name: getattr(task.raw, name) for name in sorted(fields) if sets_keyword(task, name)}
    layers = (each for each in listed(task.raw.module_defaults) if isinstance(each, Mapping))
    defaults = {name: value for each in layers for name, value in each.items() if _may_apply(str(name), task)}
    return {**found, "module_defaults": defaults or None}


def _may_apply(module: str, task: Task) -> bool:
    """For defaults that are not among the task's written arguments."""
    is_alias = module.split(".")[-1] == task.action.split(".")[-1] and module not in _names_of_module(task)
    return is_alias or module.startswith("group/") or task.action in CHOOSING_A_MODULE


def _names_of_module(task: Task) -> tuple[str, ...]:
    return task.full_action, f"ansible.builtin.{task.action}", f"ansible.legacy.{task.action}"


def sets_keyword(task: Task, name: str) -> bool:
    default = task.raw.fattributes[name].default
    value = getattr(task.raw, name)
    is_written = any(name in (getattr(each, "_ds", None) or ()) for each in (task.raw, *ancestors_of(task.raw)))
    return value is not None and (
        value != (default() if callable(default) else default) or (name == "diff" and is_written)
    )


def resolved_action_of(task: Task) -> str:
    return str(task.raw.resolved_action or task.action).removeprefix("ansible.builtin.").removeprefix("ansible.legacy.")


def may_repeat_role(task: Task) -> bool:
    return bool(task.raw._role and task.raw._role._metadata.allow_duplicates)


def is_in_always(task: Task) -> bool:
    lineage = {each._uuid for each in (task.raw, *ancestors_of(task.raw))}
    return any(
        other._uuid in lineage for each in ancestors_of(task.raw) for other in getattr(each, "always", None) or ()
    )


def loop_control_of(task: Task, name: str) -> object:
    return getattr(task.raw.loop_control, name, None)


def variable_files_of(play: Play) -> list[object]:
    """The play's own list, from which an entry can be taken."""
    play.raw.vars_files = list(play.raw.get_vars_files())
    return play.raw.vars_files  # type: ignore[no-any-return]


def answer_prompts(play: Play, answer: Callable[[str], str]) -> None:
    for prompt in play.raw.vars_prompt or ():
        if isinstance(prompt, Mapping):
            play.raw.vars[prompt.get("name")] = answer(str(prompt.get("name")))


def templated_keywords_of(play: Play) -> dict[str, object]:
    return {name: value for name, value in own_keywords_of(play).items() if "{" in str(value)}


def own_keywords_of(play: Play) -> dict[str, object]:
    """Those that say how the play runs, and that its tasks do not inherit, if they are written."""
    return {name: getattr(play.raw, name) for name in OF_THE_PLAY if name in play.raw._ds}


def reset_keyword(play: Play, name: str) -> None:
    default = play.raw.fattributes[name].default
    setattr(play.raw, name, True if name == "gather_facts" else default() if callable(default) else default)


def gathers_facts(play: Play) -> bool:
    given = play.raw.gather_facts
    return constants.DEFAULT_GATHERING != "explicit" if given is None else is_true(given)


def keeps_facts() -> bool:
    """From one run to the next."""
    return not str(constants.CACHE_PLUGIN).endswith("memory")


def fails_on_missing_handler() -> bool:
    return bool(constants.ERROR_ON_MISSING_HANDLER)


def is_lockstep(play: Play) -> bool:
    return str(play.raw.strategy).endswith(("linear", "debug"))
