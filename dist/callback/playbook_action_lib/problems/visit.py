"""One task on one host: its conditions, its loop and its arguments."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from ..internals import keywords, templating
from ..internals.origins import place_of
from ..internals.tasks import Task, listed
from ..preview.evaluator import Evaluator
from ..preview.hooks import FAILED
from ..preview.names import LIKE_A_SECRET, HostNames
from ..preview.placeholders import placeholder, unknown_in
from .findings import Findings, Mistake, mistake_of

# Ansible renders these for a task that runs, and fails it if it cannot.
RENDERED_KEYWORDS = (
    "async_val",
    "ignore_errors",
    "retries",
    "become",
    "become_user",
    "delegate_to",
    "environment",
    "remote_user",
)


SHORTEST_SECRET = 6
ASKS_FOR_A_FILE = re.compile(r"\bis (is_)?(file|exists)\b|\.stat\.exists")

# Conditions that are not known, each as it is written and with its placeholders.
Undecided = tuple[tuple[str, str], ...]


class Reach(NamedTuple):
    """What is known of how a host comes to a task."""

    is_sure: bool = True
    # A rescue would catch its failure.
    is_guarded: bool = False
    undecided: Undecided = ()


class Turn(NamedTuple):
    """A task, or one item of its loop, that may run."""

    arguments: dict[str, object]
    # The loop's variables.
    more: dict[str, object]
    # Its conditions are known to hold.
    runs: bool
    undecided: Undecided = ()


def _loop_details(items: list[object], at: int) -> dict[str, object]:
    """What `extended` puts in `ansible_loop`."""
    after = len(items) - at - 1
    return {
        **{"index": at + 1, "index0": at, "first": at == 0, "last": after == 0, "length": len(items)},
        **{"revindex": after + 1, "revindex0": after, "allitems": items},
        **({"nextitem": items[at + 1]} if after else {}),
        **({"previtem": items[at - 1]} if at else {}),
    }


@dataclass
class Visit:
    task: Task
    names: HostNames
    reach: Reach
    evaluator: Evaluator
    findings: Findings
    # The loop's variables for each item so far, also for one that is skipped.
    loop_variables: list[dict[str, object]] = field(default_factory=list)
    # Whether the turn in hand is known to run.
    _runs: bool = True
    _undecided: Undecided = ()
    _open_loop: Undecided = ()

    @cached_property
    def written(self) -> dict[str, object]:
        return keywords.written_arguments(self.task)

    @property
    def is_sure(self) -> bool:
        return self.reach.is_sure and self._runs and not self.names.read_cached

    @property
    def deciding(self) -> list[object]:
        """The placeholders on which it depends whether the turn in hand runs, and if it is in a rescue."""
        return [
            *(unknown for _, unknown in (*self.reach.undecided, *self._undecided)),
            bool(self.task.blocks().rescuing),
        ]

    @property
    def is_handled(self) -> bool:
        ignores = self.task.keyword("ignore_errors")
        return self.reach.is_guarded or "{" in str(ignores) or keywords.is_true(ignores)

    def report(self, mistake: Mistake, is_possible: bool = False, reads_values: bool = True) -> None:
        """What goes by a value that may have been replaced is not known to be a mistake."""
        if reads_values and self.names.read_overridable:
            self.names.note(self.names.overrider)
        else:
            self.findings.add(
                mistake._replace(message=self._without_secrets(mistake.message)),
                self.task,
                [self.names.host],
                self.is_sure and not self.is_handled and not is_possible,
            )

    def _without_secrets(self, message: str) -> str:
        """A message can quote a value, and is posted. These need not be in Git, and nobody has declared them."""
        for name, value in self.names.variables.items():
            if isinstance(value, str) and len(value) >= SHORTEST_SECRET and LIKE_A_SECRET.search(str(name)):
                message = message.replace(value, "***")
        return message

    def report_missing(self, mistake: Mistake, option: str, is_possible: bool = False) -> None:
        """For a file, which may be meant to be optional."""
        verdicts = [each.lower() for each in self.task.conditions("failed_when")]
        is_looked_for = any(ASKS_FOR_A_FILE.search(each) for each, _ in (*self.reach.undecided, *self._undecided))
        if verdicts != ["false"] and not is_looked_for:
            self.report(mistake, is_possible or bool(verdicts), reads_values="{" in str(self.written.get(option)))

    def report_faults(self) -> None:
        for fault in self.names.faults:
            mistake = mistake_of(fault, self.names.host)
            self.report(mistake, mistake.kind == "file" and self.names.may_have_any_file, reads_values=False)
        self.names.faults.clear()

    def value(self, written: object) -> object:
        self.names.start_text()
        value = self.evaluator.value(written, self.names, self.task.path)
        return None if value is templating.OMITTED else value

    def verdict_on(self, condition: object) -> bool | str:
        self.names.start_text()
        is_plain = isinstance(condition, bool)
        return bool(condition) if is_plain else self.evaluator.condition(condition, self.names, self.task.path)

    def holds(self, conditions: object, warns: bool = False) -> bool | None:
        """Ansible stops at the first that is false. After one that is not known, a mistake may not be reached."""
        verdict: bool | None = True
        for condition in listed(conditions):
            faults, value = len(self.names.faults), self.verdict_on(condition)
            self._undecided += ((str(condition), value),) if isinstance(value, str) else ()
            if verdict is None:
                for fault in self.names.faults[faults:] if warns else ():
                    self.report(mistake_of(fault, self.names.host), is_possible=True, reads_values=False)
                del self.names.faults[faults:]
            if value is False and not self.names.read_cached:
                return False
            if value is not True or self.names.read_overridable:
                verdict = None
        return verdict

    def turns(self) -> Iterator[Turn]:
        may_have_ended = False
        for more, is_listed in self._items():
            is_there = is_listed and not may_have_ended
            if more:
                self.names.add_variables(more)
                self.loop_variables.append(more)
            self.names.fixed.update(more if is_listed else ())
            self._runs, self._undecided = is_there, self._open_loop
            holds = self.holds(self.task.keyword("when"), warns=True)
            self.report_faults()
            if holds is not False:
                self._runs = is_there and bool(holds)
                yield Turn(self._arguments(), more, self._runs, self._undecided)
                self.report_faults()
            ending = keywords.loop_control_of(self.task, "break_when")
            ends = bool(ending) and self.holds(ending)
            self.names.faults.clear()
            if ends and is_there:
                return
            may_have_ended |= ends is not False
            self._open_loop = self._undecided if ends is None else self._open_loop

    @property
    def is_surely_skipped(self) -> bool:
        """Once it has had no turn."""
        return not (self.task.has_loop or self._undecided or self.names.read_overridable)

    def _arguments(self) -> dict[str, object]:
        self.value([self.task.keyword(name) for name in RENDERED_KEYWORDS if not self.task.is_include])
        self.value(keywords.loop_control_of(self.task, "label") if self.task.has_loop else None)
        written = self.written
        # These are rendered later, or not at all.
        lazy = {"debug": "var", "assert": "that", "validate_argument_spec": "argument_spec"}.get(
            self.task.action, "apply"
        )
        given = self.value({name: each for name, each in written.items() if name != lazy})
        self.report_faults()
        return {
            **(given if isinstance(given, dict) else {}),
            **{name: written[name] for name in written if name == lazy},
        }

    def _items(self) -> list[tuple[dict[str, object], bool]]:
        task = self.task
        if not task.has_loop:
            return [({}, True)]
        self.names.start_text()
        items, is_shaky = self.evaluator.items(task, self.names), self.names.read_overridable
        if self.names.faults or not isinstance(items, list):
            self._open_loop = (("the loop has items", FAILED if self.names.faults else str(items)),)
        if self.names.faults or not (isinstance(items, list) or unknown_in(items)):
            return self._without_items(items)
        if isinstance(items, list):
            return [(self._loop_variables(item, at, items), not is_shaky) for at, item in enumerate(items)]
        return [(self._loop_variables(unknown_in(items), unknown_in(items)), False)]

    def _without_items(self, items: object) -> list[tuple[dict[str, object], bool]]:
        """A loop that is undefined is no error if the task is skipped."""
        faults, is_shaky = list(self.names.faults), self.names.read_overridable
        holds = self.holds(self.task.keyword("when"))
        self._runs = holds is True or len(self.names.faults) > len(faults)
        self.names.faults[:] = faults if holds is not False else []
        if not faults and holds is not False and not is_shaky:
            place = place_of(self.task.keyword("loop")) or self.task.path
            self.report(Mistake("jinja", "The loop is not a list", place), reads_values=False)
        self.report_faults()
        return [] if holds is False else [(self._loop_variables(placeholder("problem", ""), 0), False)]

    def _loop_variables(self, item: object, index: object, items: list[object] | None = None) -> dict[str, object]:
        name, counter = (keywords.loop_control_of(self.task, each) for each in ("loop_var", "index_var"))
        name = str(self.value(name) or "item")
        found = {name: templating.as_result(item), "ansible_loop_var": name}
        if counter:
            found.update({str(counter): index, "ansible_index_var": str(counter)})
        if keywords.is_true(self.value(keywords.loop_control_of(self.task, "extended"))):
            details = _loop_details(items, index) if items and isinstance(index, int) else item
            found["ansible_loop"] = templating.as_result(details)
        return found

    def place_of(self, option: str) -> str:
        return place_of(self.written.get(option)) or self.task.path
