"""The files that a task's arguments name. Any module may read one, so none is taken to read none."""

from __future__ import annotations

import re
from collections.abc import Mapping

from .actions import CHANGES_NO_HOST, short_name
from .guess import is_known, texts_in
from .jinja import is_template, parse, syntax_in
from .scan import Scan, guess_at

# Where a task writes, and what.
NO_PATH_TO_READ = {"dest", "path", "creates", "removes", "content", "line", "block", "regexp", "replace", "mode"}


def scan_sent_files(scan: Scan, action: str, arguments: Mapping[str, object], is_builtin: bool, sends: bool) -> None:
    """`sends` says that it has an action plugin, which runs on the runner."""
    short = short_name(action)
    if is_builtin and CHANGES_NO_HOST.fullmatch(short):
        return
    sources = _sources(scan, short, arguments) if sends else []
    for name in sources:
        if short != "template":
            scan.file(name)
        if short == "template" or not (is_builtin or short in ("copy", "synchronize")):
            scan.file(name, as_template=True, syntax=syntax_in(arguments))
    if is_builtin and not _runs_on_the_runner(scan):
        return
    for name, value in arguments.items():
        if name not in NO_PATH_TO_READ and not (sources and name == "src"):
            for text in _texts_of(scan, value):
                scan.files_named_in(text, any_word=name == "src")


def _sources(scan: Scan, action: str, arguments: Mapping[str, object]) -> list[str]:
    guess = guess_at(scan.place)
    is_remote = all(str(each).lower() in ("true", "yes") for each in guess.value(arguments.get("remote_src")))
    if is_remote or action == "fetch" or arguments.get("mode") == "pull":
        return []
    if action == "script":
        commands = texts_in(guess.value(arguments.get("cmd")))
        return [re.split(r"['\"]" if text[:1] in "'\"" else r"\s", text.lstrip("'\""))[0] for text in commands]
    # With `args: "{{ options }}"`, the source is somewhere in there.
    return list(texts_in([*guess.value(arguments.get("src")), *guess.value(arguments.get("args"))]))


def _runs_on_the_runner(scan: Scan) -> bool:
    task = scan.place.setting.task
    if task and (task.how_it_runs[1] or task.connection.endswith("local")):
        return True
    connections = texts_in(guess_at(scan.place).variable("ansible_connection"))
    return any(name.endswith("local") for name in connections)


def _texts_of(scan: Scan, value: object) -> list[str]:
    guess = guess_at(scan.place, is_exact=False)
    # Most arguments only join variables, which needs no rendering.
    if isinstance(value, str) and is_template(value):
        texts = list(texts_in(guess.node(parse(value).tree, {})))
        if all(map(is_known, texts)):
            return texts
    return list(texts_in(guess.value(value)))
