"""One turn of a task as its options, its file on the host and that file's text."""

from __future__ import annotations

import json
import os
import shlex
from collections.abc import Mapping

from ..events.types import Rendering
from ..internals import keywords
from ..internals.rehearsal import Rehearsal
from ..internals.skipping import skip_key_of
from ..internals.tasks import listed
from ..internals.templating import SYNTAX
from ..internals.values import plain, trusted
from ..preview.hooks import FAILED
from ..preview.placeholders import unknown_in
from ..preview.shown import short_name
from ..problems.arguments import Options, options_of
from ..problems.checks import file_sent_by
from ..problems.visit import Turn, Visit
from ..source import harmless
from ..source.code import module_and_action
from .names import StampedNames
from .stamps import Stamps

MAX_TEXT_BYTES = 2**20
BOOLEANS = ("yes", "no", "true", "false", "on", "off", "1", "0")
CONDITIONS = ("changed_when", "failed_when", "until")
# By module, the options that can hold the text that it writes.
TEXTS = {"copy": ("content",), "blockinfile": ("block", "content"), "lineinfile": ("line", "value")}
# These call their file `name` too.
NAMING_A_FILE = ("file", "lineinfile", "blockinfile", "replace")
# They have done their work once the text is made.
OF_THE_TEXT = (*SYNTAX, "trim_blocks", "lstrip_blocks", "newline_sequence")


class Describer:
    def __init__(self, ansible: Rehearsal, stamps: Stamps, root: str, shown_root: str) -> None:
        self._ansible, self._stamps = ansible, stamps
        self._roots = root, shown_root

    def describe(self, visit: Visit, turn: Turn, play: int) -> Rendering:
        task, given = visit.task, dict(turn.arguments)
        known = options_of(task)
        action, path = short_name(task.action), _path_in(visit, turn)
        text, source = self._take_text(visit, given, path)
        for name in {"assert": ["that"], "debug": ["var"]}.get(action, ()):
            if name in given:
                given[name] = self._verdicts(visit, given[name]) if name == "that" else _variable(visit, given[name])
        if isinstance(given.get("mode"), int):
            given["mode"] = f"{given['mode']:04o}"
        options = {
            **dict(sorted((_as_taken(name, value, known) for name, value in given.items()), key=lambda each: each[0])),
            **self._keywords(visit, turn),
        }
        is_no_log, shows_diff = (visit.value(task.keyword(name)) for name in ("no_log", "diff"))
        hides_diff = keywords.sets_keyword(task, "diff") and not keywords.is_true(shows_diff)
        return {
            "play": play,
            "key": skip_key_of(task),
            "action": keywords.resolved_action_of(task),
            "options": {name: self._lines(plain(value).value) for name, value in options.items()},
            "path": path and self._shown(path),
            "text": None if text is None else self._shown(text),
            "source": source,
            "isOpen": visit.names.is_open or _may_read_more(visit, turn, text),
            "isItem": task.has_loop,
            "hasAssumed": isinstance(visit.names, StampedNames) and visit.names.has_assumed,
            "hidden": "no_log"
            if unknown_in(is_no_log) or keywords.is_true(is_no_log)
            else "diff"
            if hides_diff
            else "",
        }

    def _take_text(self, visit: Visit, given: dict[str, object], path: str | None) -> tuple[str | None, str]:
        """And its file on the runner. The options that only lead to it go, so that a template can be renamed."""
        action = short_name(visit.task.action)
        if option := next(
            (name for name in TEXTS.get(action, ()) if given.get(name) is not None and given.get("state") != "absent"),
            "",
        ):
            value = plain(given.pop(option)).value
            text = json.dumps(value, default=str) if isinstance(value, (dict, list)) else str(value)
            return text if action == "copy" else text.removesuffix("\n") + "\n", ""
        option, name, source = file_sent_by(visit, given, self._ansible)
        if not source or not os.path.isfile(source) or action == "unarchive":
            return None, ""
        text = self._template(visit, given, source) if action == "template" else self._content(source)
        if action == "script":
            given[option] = shlex.split(str(given[option]), posix=False)[1:]
        elif _may_be_a_folder(path or "", name):
            given[option] = os.path.basename(name)
        else:
            del given[option]
        if given.get("mode") == "preserve":
            given["mode"] = os.stat(source).st_mode & 0o777
        return text, source

    def _template(self, visit: Visit, given: dict[str, object], source: str) -> str:
        text = plain(visit.evaluator.file(source, given, visit.names)).value
        for name in OF_THE_TEXT:
            given.pop(name, None)
        return "" if text is None else str(text)

    def _content(self, source: str) -> str:
        content = self._ansible.templating.content_of(source)
        try:
            text = content.decode() if len(content) <= MAX_TEXT_BYTES and b"\0" not in content else None
        except UnicodeDecodeError:
            text = None
        return self._stamps.stamped("binary", f"of {len(content)} bytes", content) if text is None else text

    def _keywords(self, visit: Visit, turn: Turn) -> dict[str, object]:
        """In brackets, since a module can have an option of the same name."""
        task, blocks = visit.task, visit.task.blocks()
        if task.registers:
            visit.names.add_variables({name: self._stamps.stamped("result", name) for name in task.registers})
        found = {
            name: self._verdicts(visit, value) if name in CONDITIONS else visit.value(value)
            for name, value in keywords.keywords_of(task).items()
        }
        found["when"] = [self._condition(*each) for each in (*visit.reach.undecided, *turn.undecided)]
        found["block"] = "rescue" if blocks.rescuing else "with a rescue" if blocks.guarding else None
        found["always"] = keywords.is_in_always(task) or None
        found["handler"] = task.written_name if task.is_handler else None
        return {f"({name})": value for name, value in found.items() if value is not None and value not in ([], [{}])}

    def _verdicts(self, visit: Visit, conditions: object) -> list[object]:
        verdicts = ((each, visit.verdict_on(each)) for each in listed(conditions))
        return [self._condition(str(each), value) if isinstance(value, str) else value for each, value in verdicts]

    def _condition(self, written: str, unknown: str) -> str:
        return FAILED if FAILED in unknown else self._stamps.stamped("if", written, unknown)

    def _lines(self, value: object) -> str | list[str]:
        if isinstance(value, Mapping):
            return [f"{self._line(key)}: {self._line(each, True)}" for key, each in value.items()]
        return [f"- {self._line(each)}" for each in value] if isinstance(value, list) else self._line(value)

    def _line(self, value: object, is_typed: bool = False) -> str:
        """A module converts its own options, but may pass on what is inside them as it is."""
        is_bare = isinstance(value, str) and not (is_typed and (value.isdigit() or value in ("true", "false", "null")))
        return self._shown(str(value) if is_bare else json.dumps(value, ensure_ascii=False, default=str))

    def _shown(self, text: str) -> str:
        return text.replace(*self._roots)


def _may_read_more(visit: Visit, turn: Turn, text: str | None) -> bool:
    """Whether its action plugin could render something that was not rendered here."""
    name = visit.task.action.split(".")[-1]
    module, action = module_and_action(visit.task.full_action, visit.task.collections)
    if action.is_own or name in harmless.ACTIONS_THAT_RENDER:
        return action.is_own or text is None
    if harmless.ACTIONS_THAT_READ_THEIR_ARGUMENTS.fullmatch(module.collection or action.collection):
        return bool({"src", "template"} & set(turn.arguments))
    is_listed = name in harmless.ACTIONS_THAT_READ_NOTHING or name in harmless.ACTIONS_THAT_SEND
    return (action.exists and not is_listed) or not (module.exists or action.exists)


def _as_taken(name: str, value: object, known: Options) -> tuple[str, object]:
    """By the module's own name for it, and as the module would convert it."""
    name = next((own for own, option in known.items() if name in listed(option.get("aliases"))), name)
    kind = known.get(name, {}).get("type")
    if kind == "bool" and str(value).lower() in BOOLEANS:
        return name, keywords.is_true(value)
    return name, str(value) if isinstance(value, bool) and kind != "bool" and name in known else value


def _variable(visit: Visit, name: object) -> object:
    return visit.value(name if "{{" in str(name) else trusted(f"{{{{ {name} | default(none) }}}}"))


def _path_in(visit: Visit, turn: Turn) -> str | None:
    action, given = short_name(visit.task.action), turn.arguments
    names = ("dest", "path", "destfile", *(["name"] if action in NAMING_A_FILE else []))
    path = next((str(given[name]) for name in names if isinstance(given.get(name), str)), None)
    is_into = path and path.endswith("/") and action in ("copy", "template") and "src" in given
    return f"{path}{os.path.basename(str(given['src']))}" if is_into else path


def _may_be_a_folder(path: str, source: str) -> bool:
    """Then the source's name would be the file's."""
    last = os.path.basename(path)
    return "." not in last and last not in os.path.basename(source) and not unknown_in(last)
