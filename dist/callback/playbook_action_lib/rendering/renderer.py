"""Goes through the tasks that the action has chosen, and sends what each would send."""

from __future__ import annotations

import functools
import hashlib
import json
import os
from collections import Counter

from ..events.channel import Channel
from ..events.types import Rendering, RenderRequest, RenderShare
from ..internals import plugins
from ..internals.executor import Executor
from ..internals.jinja_outline import OutliningRewriter
from ..internals.keywords import own_keywords_of
from ..internals.plays import Play
from ..internals.project import describe_error
from ..internals.rehearsal import Rehearsal
from ..internals.sealing import Sealing
from ..internals.skipping import skip_key_of
from ..internals.tasks import Task
from ..internals.values import plain
from ..preview.evaluator import Evaluator
from ..problems.visit import Reach, Turn, Visit
from ..problems.walker import Reached, Walker
from .description import Describer
from .hosts import TracedHosts
from .stamps import Stamps, Unsure
from .tracing import TracingHooks

# What these do shows in the tasks that read it.
ONLY_SETTING = ("set_fact", "include_vars", "validate_argument_spec")
SUBJECTS = ("dest", "path", "name")
FROM_GALAXY = ("meta/.galaxy_install_info", "MANIFEST.json")


def send_renderings(channel: Channel, request: RenderRequest, playbooks: list[str]) -> None:
    try:
        _render(channel, request, playbooks)
    except Exception as error:
        channel.send({"event": "unchecked", "why": describe_error(error)})


def _render(channel: Channel, request: RenderRequest, playbooks: list[str]) -> None:
    executor, stamps = Executor.find(), Stamps(request["salt"], request["root"], request["shownRoot"])
    clear = {os.path.join(request["root"], name) for name in request["clearFiles"]}

    @functools.cache
    def is_clear(path: str) -> bool:
        real = os.path.realpath(path)
        return real in clear or plugins.came_with_ansible(real) or _is_from_galaxy(os.path.dirname(real))

    def seal(cause: str, name: str, value: object) -> str:
        """A secret can be a template too, and what that reads is not seen."""
        return stamps.stamped(cause, name, value, Unsure() if "{{" in str(value) or "{%" in str(value) else None)

    sealing = Sealing(executor, is_clear, seal)
    sealing.seal_inventory(request["inventory"])
    Renderer(executor, Rehearsal(executor, playbooks), request, stamps, sealing, channel).render()


def _is_from_galaxy(folder: str) -> bool:
    is_installed = any(os.path.exists(os.path.join(folder, name)) for name in FROM_GALAXY)
    return is_installed or (folder != "/" and _is_from_galaxy(os.path.dirname(folder)))


class Renderer(Walker):
    def __init__(
        self,
        executor: Executor,
        ansible: Rehearsal,
        request: RenderRequest,
        stamps: Stamps,
        sealing: Sealing,
        channel: Channel,
    ) -> None:
        evaluator = Evaluator(ansible.templating, TracingHooks(stamps, request["isStrict"]), OutliningRewriter)
        hosts = TracedHosts(ansible, request["root"], stamps)
        super().__init__(executor, ansible, evaluator, hosts, channel.show_life)
        self._request, self._stamps, self._sealing, self._channel = request, stamps, sealing, channel
        self._describer = Describer(ansible, stamps, request["root"], request["shownRoot"])
        self._numbers: dict[bytes, int] = {}
        self._keywords: dict[str, list[str]] = {}
        self._by_host: dict[str, list[int]] = {}
        self._results = Counter[tuple[str, str]]()
        self._shows_handlers = False

    def render(self) -> None:
        first = 0
        for playbook, plays in zip(self._ansible.playbooks, self._request["shares"]):
            if any(plays):
                self._plays = {first + at: shares for at, shares in enumerate(plays)}
                self.walk_playbook(playbook, first)
                self.lost.update(host for shares in self._plays.values() for share in shares for host in share["hosts"])
            first += len(plays)
        opened = sorted(self._sealing.opened)
        self._channel.send(
            {
                "event": "rendered",
                "hosts": self._by_host,
                "lost": sorted(self.lost),
                "opened": opened,
                "keywords": self._keywords,
            }
        )

    def walk_play(self, play: Play, position: int) -> None:
        shares: list[RenderShare] = self._plays.pop(position, [])
        self._position, self._shares = position, dict[str, tuple[set[str], set[str]]]()
        for share in shares:
            keys = set(share["rendered"]), {*share["rendered"], *share["needed"]}
            self._shares.update(dict.fromkeys(share["hosts"], keys))
        self._waiting = set(self._shares)
        if shares:
            # The facts that it gathers are compared by its source.
            written = {name: each for name, each in own_keywords_of(play).items() if not name.startswith("gather")}
            self._keywords[str(position)] = [f"{name} {plain(each).value}" for name, each in written.items()]
            self._sealing.seal_vars_plugins()
            super().walk_play(play, position)
        self.lost.update(self._waiting)

    def _knows_hosts(self, play: Play) -> bool:
        return True

    def walk_batch(self, batch: list[str], reach: Reach) -> None:
        self._waiting -= set(batch)
        if self._shares.keys() & batch:
            super().walk_batch(batch, reach)
            self._shows_handlers = True
            self._flush(dict.fromkeys(batch, reach))
            self._shows_handlers = False

    def _takers_of(self, task: Task, hosts: list[str]) -> list[str]:
        key = skip_key_of(task)
        return [host for host in hosts if host in self._shares and key in self._shares[host][1]]

    def _flush(self, reached: Reached) -> None:
        """Any handler may have been notified. Each is shown once, as it is at the end of its play."""
        for handler in self._handlers.in_running_order():
            if self._shows_handlers or handler.registers or handler.action in ONLY_SETTING:
                with self._hosts.perhaps(reached):
                    self._walk_task(handler, reached)

    def _conclude(self, visit: Visit) -> None:
        pass

    def _inspect(self, visit: Visit, turn: Turn) -> None:
        task, host = visit.task, visit.names.host
        is_wanted = task.runs_on_one_host or skip_key_of(task) in self._shares[host][0]
        is_cached = task.action == "set_fact" and "cacheable" in turn.arguments
        if not is_wanted or (task.action in ONLY_SETTING and not is_cached) or task.is_handler > self._shows_handlers:
            return
        rendering = self._describer.describe(visit, turn, self._position)
        if self._sealing.is_broken:
            rendering["hidden"] = "secret"
        self._by_host.setdefault(host, []).append(self._number_of(rendering))

    def _number_of(self, rendering: Rendering) -> int:
        digest = hashlib.sha256(json.dumps(rendering).encode()).digest()
        if digest not in self._numbers:
            self._numbers[digest] = len(self._numbers)
            self._channel.send({"event": "rendering", **rendering})
        return self._numbers[digest]

    def _result_of(self, visit: Visit, name: str, turns: list[Turn]) -> str:
        """It stands for the task, under any name, and for what no rendering shows, such as a loop's items."""
        subjects = [
            next((each.arguments[key] for key in SUBJECTS if key in each.arguments), each.arguments) for each in turns
        ]
        identity = self._stamps.stamped("result", "", visit.task.action, subjects[:1], len(subjects) > 1)
        self._results[visit.names.host, identity] += 1
        unshown = Unsure() if visit.task.action in ONLY_SETTING else visit.loop_variables
        return self._stamps.stamped("result", name, identity, self._results[visit.names.host, identity], unshown)
