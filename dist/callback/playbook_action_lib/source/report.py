"""Collects the readings into one event. Each read and each list of hosts is sent once, and then named by its number."""

from __future__ import annotations

import itertools

from ..events.types import Doubt, SourceEvent, SourcePart, SourceTask
from ..internals import skipping
from ..internals.plays import Play
from ..internals.tasks import Task
from .inventory_files import inventory_files
from .names import HOST_NAMES
from .reads import Found, Read, joined
from .task import Reading, WrittenTask
from .world import World

VARIES_TAG = "plan_varies"


class Report:
    def __init__(self, world: World) -> None:
        self._world = world
        self._reads: dict[Read, int] = {}
        self._host_lists: dict[tuple[str, ...], int] = {}
        self._numbers: dict[object, int] = {}
        self._order = itertools.count()
        self._has_own: set[tuple[int, str]] = set()
        self._other_hosts: dict[frozenset[str], int] = {}
        self.event: SourceEvent = {
            "event": "source",
            "reads": [],
            "hostLists": [],
            "otherHosts": [],
            "inventoryFiles": inventory_files(world.project.variables.sources()),
            "own": {},
            "plays": [],
            "tasks": [],
        }

    def start_play(self, play: Play, hosts: list[str]) -> None:
        self._has_own.clear()
        written = play.written_name or play.written_hosts
        self.event["plays"].append(
            {
                "name": play.name,
                "written": written,
                "hosts": self._list_of(hosts),
                "playbook": self._world.project.playbook,
                "gathering": skipping.gathering_of(play),
            }
        )

    def number_of(self, source: WrittenTask, notifiers: frozenset[int] | None) -> int:
        """A task that a play comes to several times is one task, as it is in a run."""
        task, play = source.task, len(self.event["plays"]) - 1
        key = play, task.path, task.action, task.written_name
        if key not in self._numbers:
            self._numbers[key] = len(self.event["tasks"])
            self.event["tasks"].append(_describe(source, play))
        entry = self.event["tasks"][self._numbers[key]]
        entry["notifiers"] = sorted({*entry["notifiers"], *(notifiers or ())})
        entry["runsInCheck"] |= _runs_in_check_mode(source)
        return self._numbers[key]

    def add(self, number: int, at: tuple[Task, Play], read: Reading, hosts: list[str], around: Found) -> None:
        condition = joined(around, read.condition)
        whole = joined(condition, read.content, read.how)
        own, host_list = sorted(whole.own - HOST_NAMES), self._list_of(hosts)
        for name in own:
            self._add_own(name, hosts, host_list)
        entry = self.event["tasks"][number]
        (entry["skipped"] if read.runs == "never" else entry["readings"]).append(
            {
                "part": self._part_of(*at, whole, read),
                "order": next(self._order),
                "hosts": host_list,
                "reads": sorted(map(self._number_of_read, whole.reads)),
                "how": sorted(map(self._number_of_read, read.how.reads)),
                "own": own,
                "condition": _doubt_in(condition),
                "content": _doubt_in(read.content),
                "runsCommand": "command" in whole.flags,
                "shown": read.shown,
                "unknown": read.unknown,
            }
        )

    def _part_of(self, task: Task, play: Play, whole: Found, read: Reading) -> SourcePart:
        if whole.others and whole.others not in self._other_hosts:
            self._other_hosts[whole.others] = len(self._other_hosts)
            self.event["otherHosts"].append(sorted(whole.others))
        return {
            "owner": skipping.owner_of(task),
            "dependents": skipping.dependents_of(task),
            "company": skipping.company_of(task, play),
            "setters": sorted(whole.setters),
            "others": self._other_hosts.get(whole.others),
            "paths": list(read.paths),
        }

    def _add_own(self, name: str, hosts: list[str], host_list: int) -> None:
        if (host_list, name) not in self._has_own:
            self._has_own.add((host_list, name))
            for host in (host for host in hosts if name in self._world.of_host(host).own):
                self.event["own"].setdefault(host, {})[name] = self._number_of_read(self._world.own_read(name, host))

    def _number_of_read(self, read: Read) -> int:
        if read not in self._reads:
            self._reads[read] = len(self._reads)
            kind, name, file, origin, digest = read
            self.event["reads"].append({"kind": kind, "name": name, "file": file, "origin": origin, "digest": digest})
        return self._reads[read]

    def _list_of(self, hosts: list[str]) -> int:
        key = tuple(hosts)
        if key not in self._host_lists:
            self._host_lists[key] = len(self._host_lists)
            self.event["hostLists"].append(hosts)
        return self._host_lists[key]


def _doubt_in(found: Found) -> Doubt:
    return {"checkMode": "check_mode" in found.flags, "results": sorted(found.results)}


def _runs_in_check_mode(source: WrittenTask) -> bool:
    return str(source.keywords.get("check_mode", True)).lower() not in ("true", "yes")


def _describe(source: WrittenTask, play: int) -> SourceTask:
    task, blocks = source.task, source.task.blocks()
    changed_when = [each.lower() for each in task.conditions("changed_when")]
    return {
        "play": play,
        "path": task.path,
        "action": task.action,
        "written": task.written_name,
        "role": task.role,
        "handler": task.is_handler,
        "once": task.runs_on_one_host,
        "delegated": "delegate_to" in source.keywords,
        "changesNoHost": source.changes_no_host,
        "runsInCheck": False,
        "changedWhen": "never" if {"false", "no"} & set(changed_when) else "set" if changed_when else None,
        "hasFailedWhen": bool(task.conditions("failed_when")),
        "ends": (task.meta or "").startswith("end_"),
        "varies": VARIES_TAG in task.tags,
        "guarding": blocks.guarding,
        "rescuing": blocks.rescuing,
        "notifiers": [],
        "readings": [],
        "skipped": [],
    }
