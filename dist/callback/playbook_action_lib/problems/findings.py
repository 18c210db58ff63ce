"""Collects the problems, each once with all its hosts, and what could not be checked."""

from __future__ import annotations

import difflib
import linecache
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from ..events.types import FoundProblem, ProblemKind, ProblemsEvent, UnknownCause
from ..internals.masking import masked
from ..internals.skipping import skip_key_of
from ..internals.tasks import Task
from ..internals.variables import is_vaulted
from ..preview.hooks import Fault
from ..preview.placeholders import PLACEHOLDER

MAX_NAMES = 30
# A value's text starts at its place, and a word can be this far into it.
MAX_LINES_ON = 40
IN_FILE = re.compile(
    r"Unable to access the file|could not locate file|not found in search path|not be found|No file was"
)


class Mistake(NamedTuple):
    kind: ProblemKind
    message: str
    place: str | None
    word: str = ""
    others: Callable[[], Iterable[object]] = tuple
    via: tuple[str, ...] = ()


def mistake_of(fault: Fault, host: str) -> Mistake:
    file, _, line = (fault.place or "").rpartition(":")
    # YAML can write a text's line breaks as escapes.
    is_one_line = line.isdigit() and file.endswith((".yml", ".yaml")) and "\\n" in linecache.getline(file, int(line))
    place = f"{file}:{int(line) + (0 if is_one_line else fault.line - 1)}" if line.isdigit() else None
    if fault.word is not None:
        message = f"`{fault.word}` is undefined"
        if fault.host and fault.host != host:
            message += f" for the host `{fault.host}`"
        elif fault.is_key and not fault.host:
            message = f"There is no {'item' if fault.word.lstrip('-').isdigit() else 'key'} `{fault.word}`"
        return Mistake("name", message, place, fault.word, fault.others, fault.via)
    is_name = re.search(
        r"in terms of itself|[Rr]ecursi|is undefined|has no attribute|Mandatory var|No variable", fault.message
    )
    kind: ProblemKind = "name" if is_name else "file" if IN_FILE.search(fault.message) else "jinja"
    return Mistake(kind, fault.message.rstrip("."), place, via=fault.via)


@dataclass
class _Seen:
    problem: FoundProblem
    # By play, task and certainty.
    hosts: dict[tuple[int, str, bool], dict[str, None]] = field(default_factory=dict)


class Findings:
    def __init__(self) -> None:
        self._problems: dict[tuple[str, str | None], _Seen] = {}
        self._unknown: dict[str, dict[str, None]] = {}
        self._checked = self._partly = 0
        self._hosts: dict[str, None] = {}
        self._has_open_play = False
        self.start_play(-1, "")

    def start_play(self, position: int, name: str) -> None:
        self._position, self._play = position, name

    def note_open_play(self) -> None:
        self._has_open_play = True

    def add(self, mistake: Mistake, task: Task | None, hosts: Iterable[str], is_certain: bool) -> None:
        key = mistake.message, mistake.place or (task.path if task else None)
        if key not in self._problems:
            self._problems[key] = _Seen(self._describe(mistake, key[1] or "", task))
        where = self._position, skip_key_of(task) if task else "", is_certain
        self._problems[key].hosts.setdefault(where, {}).update(dict.fromkeys(hosts))

    def _describe(self, mistake: Mistake, place: str, task: Task | None) -> FoundProblem:
        file, _, start = place.rpartition(":")
        line, text = _line_with(file, int(start or 1), mistake.word)
        hider = _hider_of(mistake, task, file, int(start or 1))
        others = [str(each) for each in mistake.others() if each not in (mistake.word, *mistake.via)]
        return {
            "kind": mistake.kind,
            "message": f"{hider} hides why this fails" if hider else masked(mistake.message)[:1000],
            "suggestion": "" if hider else next(iter(difflib.get_close_matches(mistake.word, others, 1, 0.7)), ""),
            "via": [] if hider else list(dict.fromkeys(mistake.via)),
            "path": f"{file}:{line}" if file else "",
            "text": text[:300],
            "play": self._play,
            "task": {"role": task.role, "name": task.written_name, "path": task.path} if task else None,
            "places": [],
        }

    def note_hosts(self, hosts: Iterable[str]) -> None:
        self._hosts.update(dict.fromkeys(hosts))

    def count(self, unknowns: Iterable[str]) -> None:
        """One task has been looked at on one host."""
        self._checked += 1
        self._partly += bool(unknowns)
        self.note_unknown(unknowns)

    def note_unknown(self, unknowns: Iterable[str]) -> None:
        for cause, name in (found.groups() for found in map(PLACEHOLDER.fullmatch, unknowns) if found):
            names = self._unknown.setdefault(cause, {})
            if name and len(names) < MAX_NAMES:
                names[name.partition(" #")[0]] = None

    def event(self) -> ProblemsEvent:
        for seen in self._problems.values():
            seen.problem["places"] = [
                {"play": play, "key": key, "isCertain": is_certain, "hosts": list(hosts)}
                for (play, key, is_certain), hosts in seen.hosts.items()
            ]
        causes: tuple[UnknownCause, ...] = ("vault", "galaxy", "fact", "result", "lookup", "limit")
        return {
            "event": "problems",
            "problems": [seen.problem for seen in self._problems.values()],
            "hosts": list(self._hosts),
            "hasOpenPlay": self._has_open_play,
            "checked": self._checked,
            "partly": self._partly,
            "unknown": [
                {"cause": each, "names": list(self._unknown[each])} for each in causes if each in self._unknown
            ],
        }


def _hider_of(mistake: Mistake, task: Task | None, file: str, line: int) -> str:
    """An error can quote a value or a part of one, as when a password holds `{{`. A name in the task itself is safe."""
    if "!vault" in linecache.getline(file, line) or (linecache.getline(file, 1) and is_vaulted(file)):
        return "A vault"
    is_own_name = mistake.kind == "handler" or (mistake.message.endswith("is undefined") and not mistake.via)
    return "`no_log`" if task and task.may_be_no_log and not is_own_name else ""


def _line_with(file: str, start: int, word: str) -> tuple[int, str]:
    """The first line from there on that has the word."""
    lines = linecache.getlines(file)
    if not lines or is_vaulted(file):
        return start, ""
    pattern = re.compile(rf"(?<!\w){re.escape(word)}(?!\w)")
    later = range(start, min(start + MAX_LINES_ON, len(lines) + 1))
    line = next((at for at in later if word and pattern.search(lines[at - 1])), min(start, len(lines)))
    return line, lines[line - 1].strip()
