"""Plays and tasks as they are written, with what they inherit."""

from __future__ import annotations

from typing import Any

from .plays import Play
from .tasks import Task, ancestors_of, listed
from .values import plain

# These say how a task is named, chosen, shown or logged in to, or are read only by name.
NOT_WHAT_A_TASK_DOES = {"name", "action", "args", "vars", "tags", "diff", "debugger", "remote_user", "collections"}
HOW_A_PLAY_RUNS = ("serial", "strategy", "order", "max_fail_percentage", "force_handlers")
HOW_FACTS_ARE_GATHERED = ("gather_facts", "gather_subset", "fact_path")


def _set_keywords(item: Any, names: Any) -> dict[str, object]:
    """Without those that are empty or as by default, which one version of Ansible has and another lacks."""
    values = {name: getattr(item, name) for name in sorted(names)}
    if control := values.get("loop_control"):
        values["loop_control"] = _set_keywords(control, set(control.fattributes) - set(item.fattributes) - {"label"})
    return {name: value for name, value in values.items() if value or (value is False and name == "check_mode")}


def task_keywords(task: Task) -> dict[str, object]:
    raw = task.raw
    keywords = _set_keywords(raw, set(raw.fattributes) - NOT_WHAT_A_TASK_DOES - {"module_defaults"})
    if raw.loop is not None:
        keywords["loop"] = raw.loop
    if raw._role:
        keywords["allow_duplicates"] = bool(raw._role._metadata and raw._role._metadata.allow_duplicates)
    return {str(name): plain(value).value for name, value in keywords.items()}


def task_arguments(task: Task) -> dict[str, object]:
    """With its module_defaults. A free-form argument is under `cmd`, and a template for them all under `args`."""
    names = {"_raw_params": "cmd", "_variable_params": "args"}
    short = task.action.split(".")[-1]
    merged: dict[str, object] = {}
    for defaults in listed(task.raw.module_defaults):
        for module, values in defaults.items():
            if module.split(".")[-1] == short or module.startswith("group/"):
                merged.update(values if isinstance(values, dict) else {"args": values})
    merged.update(task.raw.args)
    # Ansible makes a task of a role's argument spec, and gives it the role's full path for its error messages.
    merged.pop("validate_args_context", None)
    return {names.get(name, str(name)): merged[name] for name in sorted(merged)}


def play_keywords(play: Play) -> dict[str, object]:
    keywords = _set_keywords(play.raw, [*HOW_A_PLAY_RUNS, *HOW_FACTS_ARE_GATHERED])
    # Mitogen's strategies do what their namesakes do.
    keywords["strategy"] = str(keywords.get("strategy")).removeprefix("mitogen_")
    return {name: plain(value).value for name, value in keywords.items()}


def vars_files(play: Play) -> list[object]:
    return [plain(entry).value for entry in play.raw.get_vars_files()]


def prompts(play: Play) -> list[dict[str, object]]:
    return [{str(key): plain(value).value for key, value in each.items()} for each in play.raw.vars_prompt or ()]


def collections_of(task: Task) -> list[str]:
    return [str(name) for name in task.raw.collections or ()]


def files_around(task: Task) -> list[str]:
    """Its own file, and then those of the includes and imports that led to it."""
    paths = [task.path, *(str(each.get_path() or "") for each in ancestors_of(task.raw) if hasattr(each, "action"))]
    return [path.rpartition(":")[0] for path in paths if path]


def topics_of(handler: Task) -> list[str]:
    """All that a `notify` can call it."""
    raw = handler.raw
    names = [raw.name, raw.get_name(include_role_fqcn=False), raw.get_name(include_role_fqcn=True)] if raw.name else []
    return [str(topic) for topic in [*names, *listed(raw.listen)]]
