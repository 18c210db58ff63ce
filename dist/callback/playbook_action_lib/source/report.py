"""Collects the readings into one event. Each read and each list of hosts is sent once, and then named by its number."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable
from typing import Generic, NamedTuple, TypeVar

from ..events.types import CheckDependence, SourceEvent, SourceReading, SourceTask
from . import host_paths, placement, skipping
from .graph import (
    READS_CHECK_MODE,
    READS_DATE_TIME,
    READS_FACTS,
    RUNS_COMMAND,
    VARIES_BY_RUN,
    Findings,
    Needs,
    OtherHosts,
    OwnValue,
    ReadsOutcome,
    Wide,
)
from .hosts import HostView
from .inventory_files import inventory_files
from .magic import HOST_NAMES
from .outline import Outline
from .patterns import readable
from .reads import Read, read_of
from .steps import PlayOutline, Step
from .tasks import Condition, Content, How, Included, InheritedHow, text_of
from .variables import own_read
from .written import is_false, is_true

T = TypeVar("T")
VARIES_TAG = "plan_varies"
# A task in the words that a plan shows. They are never compared.
Describe = Callable[[Step, HostView], str]


class Numbering(Generic[T]):
    def __init__(self) -> None:
        self.numbers: dict[T, int] = {}

    def of(self, value: T) -> int:
        return self.numbers.setdefault(value, len(self.numbers))


class Parts(NamedTuple):
    condition: Findings = frozenset()
    how: Findings = frozenset()
    content: Findings = frozenset()
    paths: tuple[str, ...] = ()
    delegates: tuple[str, ...] = ()
    shown: str = ""
    unknown: str = ""


class Report:
    def __init__(self, outline: Outline, describe: Describe) -> None:
        self._outline, self._describe, self._links = outline, describe, outline.links
        steps = (step for play in outline.plays for step in self._links.steps[play] if play.hosts)
        self._numbers = {step: at for at, step in enumerate(steps)}
        self._reads, self._lists = Numbering[Read](), Numbering[tuple[str, ...]]()
        self._own: dict[str, dict[str, int]] = {}
        self._own_done: set[tuple[int, OwnValue]] = set()
        self._others = functools.cache(lambda some: self._lists.of(tuple(sorted(frozenset().union(*some)))))
        self._identity = functools.cache(lambda step: text_of(step, "content", outline)[0].digest)
        self._reads_in = functools.cache(self._numbered_reads)
        self._kinds = functools.cache(self._kinds_among)
        self._needed_by_plays = skipping.needed_by_plays(outline)

    def event(self) -> SourceEvent:
        tasks = list(map(self._task, self._numbers))
        setting_anew = {
            number for number, task in enumerate(tasks) if any(each["setsAnew"] for each in task["readings"])
        }
        for reading in (each for task in tasks for each in task["readings"]) if setting_anew else ():
            reading["follows"] += sorted(setting_anew.intersection([*reading["needs"], *reading["needsElsewhere"]]))
        return {
            "event": "source",
            "plays": [
                {
                    "name": play.written.name,
                    "written": play.written.written_name or play.written.written_hosts,
                    "hosts": self._lists.of(tuple(play.hosts)),
                    "playbook": play.written.playbook,
                    "gathering": play.gathering,
                    "hasBatches": "serial" in play.keywords,
                }
                for play in self._outline.plays
            ],
            "tasks": tasks,
            "reads": [
                {
                    "kind": kind,
                    "name": readable(name),
                    "file": file,
                    "origin": origin,
                    "digest": exact,
                    "portable": portable,
                }
                for kind, name, file, origin, exact, portable in self._reads.numbers
            ],
            "hostLists": list(map(list, self._lists.numbers)),
            "inventoryFiles": inventory_files(self._outline.project.variables.sources()),
            "own": self._own,
        }

    def _numbered(self, steps: Iterable[Step]) -> list[int]:
        return sorted({self._numbers[step] for step in steps if step in self._numbers})

    def _task(self, step: Step) -> SourceTask:
        task, context, outline = step.task, step.context, self._outline
        inheritance, changes_no_host = outline.inheritance, outline.is_read_only(step)
        changed_when = task.keywords.get("changed_when")
        guarding = inheritance.blocks(step, "block")
        return {
            "play": step.play.number,
            "path": task.path,
            "action": task.action,
            "written": task.name,
            "role": context.role.name if context.role else "",
            "handler": context.is_handler,
            "isStatic": task.is_static,
            "isAroundRoles": step.context.is_around_roles,
            "once": context.runs_once,
            "delegated": bool(inheritance.values(step, "delegate_to")),
            "changesNoHost": changes_no_host,
            "runsInCheck": not all(map(is_true, inheritance.values(step, "check_mode"))),
            "changedWhen": None if changed_when is None else "never" if _is_never(changed_when) else "set",
            "hasFailedWhen": "failed_when" in task.keywords,
            "ends": step in self._links.ends[step.play],
            "varies": VARIES_TAG in context.tags,
            "guarding": guarding,
            "rescuing": [f"{step.play.number} {each.id}" for each in task.blocks if each.section == "rescue"],
            "includers": self._numbered(step.body.includers),
            "notifiers": self._numbered(self._links.notifiers.get(step, ())),
            "rescuers": self._numbered(
                each for id in guarding for each in self._links.in_block.get((id, "rescue"), ())
            ),
            "skipping": skipping.rule_of(step, outline, changes_no_host, step in self._needed_by_plays),
            "readings": self._readings(step),
        }

    def _kinds_among(self, step_hosts: frozenset[str], play: PlayOutline) -> list[list[str]]:
        kinds = ([host for host in kind if host in step_hosts] for kind in self._outline.hosts.kinds_in(play))
        return list(filter(None, kinds))

    def _readings(self, step: Step) -> list[SourceReading]:
        kinds = self._kinds(self._links.hosts_of(step.play)[step.body], step.play)
        alike: dict[Parts, list[str]] = {}
        for parts, hosts in self._outline.hosts.ask_by_kind(kinds, functools.partial(self._parts, step)):
            alike.setdefault(parts, []).extend(hosts)
        return [self._reading(step, parts, hosts) for parts, hosts in alike.items()]

    def _parts(self, step: Step, view: HostView) -> Parts:
        try:
            # These are followed first, so that the tasks of a file share the work.
            for shared in (Included(step.body), InheritedHow(step.body)):
                view.hosts.graph.on_host(shared, view)
            condition, how, content = (view.hosts.graph.all_of(part(step), view) for part in (Condition, How, Content))
            results = (each.step for each in content if isinstance(each, ReadsOutcome) and each.name)
            where = tuple(host_paths.paths_of(step, view, results)), tuple(placement.delegates_of(step, view))
            return Parts(condition, how, content, *where, self._describe(step, view))
        except Exception as error:
            # The error's text could quote a secret.
            return Parts(unknown=f"its source could not be read ({type(error).__name__})")

    def _reading(self, step: Step, parts: Parts, hosts: list[str]) -> SourceReading:
        whole, host_list = parts.condition | parts.how | parts.content, self._lists.of(tuple(hosts))
        rest = [each for each in whole if type(each) is not Read]
        needs = [each for each in rest if isinstance(each, Needs)]
        others = frozenset(each.hosts for each in rest if isinstance(each, OtherHosts))
        own = [each for each in rest if isinstance(each, OwnValue) and each.name not in HOST_NAMES]
        graph, view = self._outline.hosts.graph, self._outline.hosts.view(hosts[0])
        is_wide = any(isinstance(each, Wide) for each in rest)
        wide = graph.wide_answers([Condition(step), How(step), Content(step)], view) if is_wide else set()
        reads = (self._reads_in(each) for each in (parts.condition, parts.how, parts.content))
        return {
            "hosts": host_list,
            "reads": sorted(set(map(self._reads.of, self._order(step, needs))).union(*reads)),
            "how": self._reads_in(parts.how),
            "own": sorted(self._note_own(each, hosts, host_list) for each in own),
            "condition": self._dependence(parts.condition),
            "content": self._dependence(parts.content),
            "needs": self._numbered(each.step for each in needs if not each.is_on_another_host),
            "needsElsewhere": self._numbered(each.step for each in needs if each.is_on_another_host),
            "others": self._others(others) if others else None,
            "readsFacts": READS_FACTS in whole,
            "follows": self._numbered(each.step for each in rest if isinstance(each, ReadsOutcome)),
            # Tasks that put that time into what they do must agree on it, as if they shared a file.
            "paths": [*map(readable, parts.paths), *["(the time of the run)"] * (READS_DATE_TIME in parts.content)],
            "removes": bool(parts.paths) and host_paths.removes(step, view),
            "setsAnew": step.task.action == "set_fact" and VARIES_BY_RUN in parts.content,
            "delegates": self._lists.of(parts.delegates) if parts.delegates and parts.paths else None,
            "runsCommand": RUNS_COMMAND in whole,
            "wide": [{"scope": scope, "why": why} for scope, why in sorted(wide)],
            "shown": parts.shown,
            "unknown": parts.unknown,
        }

    def _numbered_reads(self, found: Findings) -> list[int]:
        return sorted(self._reads.of(each) for each in found if isinstance(each, Read))

    def _order(self, step: Step, needs: list[Needs]) -> list[Read]:
        """The order of the tasks that it needs is part of its source. It is never used to leave one of them out."""
        steps = sorted({step, *(each.step for each in needs)} & self._numbers.keys(), key=self._numbers.__getitem__)
        order = [(each.context.owner, each is step or self._identity(each)) for each in steps]
        return (
            [read_of("order", "", order, origin="vault" if any(each.task.has_vault for each in steps) else "file")]
            if needs
            else []
        )

    def _dependence(self, found: Findings) -> CheckDependence:
        by_name: dict[str, list[Step]] = {}
        for result in (each for each in found if isinstance(each, ReadsOutcome) and each.name):
            by_name.setdefault(result.name, []).append(result.step)
        return {"checkMode": READS_CHECK_MODE in found, "results": sorted(map(self._numbered, by_name.values()))}

    def _note_own(self, own: OwnValue, hosts: list[str], host_list: int) -> str:
        key = f"{own.name} (login)" if own.is_login else own.name
        if (host_list, own) not in self._own_done:
            self._own_done.add((host_list, own))
            for host in hosts:
                self._own.setdefault(host, {})[key] = self._reads.of(own_read(own, self._outline.hosts.view(host)))
        return key


def _is_never(conditions: object) -> bool:
    return any(map(is_false, conditions if isinstance(conditions, list) else [conditions]))
