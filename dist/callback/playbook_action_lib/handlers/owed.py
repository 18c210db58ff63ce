"""Follows each handler from its notification until it has passed."""

from __future__ import annotations

import contextlib
import threading
from collections.abc import Callable

from ..events.channel import Channel
from ..events.types import Debt, HandlerKey, Notifier, Outcome
from ..internals import options
from ..internals.executor import Executor
from ..internals.handlers import Handler, Handlers, before_meta_tasks
from ..internals.plays import Play
from ..internals.results import TaskResult
from ..internals.tasks import Task
from .cut_off import CutOffWatch
from .earlier import EarlierDebts
from .identity import Notifiers, key_of
from .ledger import Entry, Ledger
from .results import names_set_by, reads_result_of, words_in

NO_NOTIFIER: Notifier = {
    "role": "",
    "written": "",
    "marks": [],
    "turn": "",
    "scope": "",
    "entry": "",
    "inPostTasks": False,
}


class OwedHandlers:
    def __init__(
        self, channel: Channel, executor: Executor, debts: list[Debt], on_notified: Callable[[Task, str], None]
    ) -> None:
        self._channel, self._executor, self._on_notified = channel, executor, on_notified
        self._ledger = Ledger(channel, len(debts))
        self._earlier = EarlierDebts(channel, debts, self._notify_again)
        self._cut_off = CutOffWatch()
        # A loop's items come on another thread.
        self._lock = threading.RLock()
        self._position = -1
        # By host, the handlers that are notified by its task's changed items, its current item and its later items.
        self._by_changed_items: dict[str, list[Entry]] = {}
        self._by_current_item: dict[str, list[Entry]] = {}
        self._by_later_items: dict[str, list[list[Handler]]] = {}
        # By host, its current task as a notifier, and the handler whose included tasks it is running.
        self._notifiers: dict[str, Notifier] = {}
        self._including_handler: dict[str, Handler] = {}
        self._notified_again: dict[str, list[Handler]] = {}

    def watch_metas(self) -> None:
        before_meta_tasks(self._before_meta)

    def _before_meta(self, task: Task, host: str) -> None:
        # A fault here must not break the deployment, and leaves the handler owed.
        with contextlib.suppress(Exception):
            self._earlier.before_meta(task, host)

    def play_started(self) -> None:
        self._position += 1
        self._ledger.next_play()
        self._turns = Notifiers()
        # By host, the variables that come from its notifiers' results, and the handlers that have passed
        # since they were last notified.
        self._stale_names: dict[str, set[str]] = {}
        self._passed_handlers: dict[str, list[HandlerKey]] = {}
        # The hosts whose current handler may do nothing if an earlier run notified it.
        self._doubtful: set[str] = set()
        self._earlier.start_play(self._position)

    def batch_started(self, play: Play) -> None:
        self._play, self._handlers = play, Handlers(play, self._executor)
        self._notified_again.clear()
        self._earlier.start_batch(self._handlers)

    def batch_ended(self) -> None:
        held = {host for hosts in self._executor.held() for host in hosts}
        for host in [host for host in self._including_handler if host not in held]:
            self._passed(self._including_handler[host], host)
        self._including_handler.clear()

    def task_started(self, task: Task, host: str) -> None:
        if host in self._including_handler and self._including_handler[host] is not self._handlers.handler_of(task):
            self._passed(self._including_handler.pop(host), host)
        self._notifiers.pop(host, None)
        self._by_later_items[host] = []
        # An include notifies nothing itself. Its tasks inherit the keyword.
        if task.notify and not task.is_include:
            self._notifiers[host] = self._notifier_of(task, host)
            self._by_later_items[host] = self._handlers.to_be_notified_by(task, host)
        self._cut_off.task_started(host, any(self._by_later_items[host]) or task.is_handler)
        self._by_changed_items[host], self._by_current_item[host] = [], []
        self._start_item(host)
        if self._earlier.has_any(host):
            self._follow_results(task, host)

    def _start_item(self, host: str) -> None:
        if later := self._by_later_items.get(host):
            finished, self._by_current_item[host] = (
                self._by_current_item[host],
                [self._owe(host, each, is_sure=False) for each in later.pop(0)],
            )
            kept = [*self._by_current_item[host], *self._by_changed_items[host]]
            self._ledger.settle(host, lambda entry: entry in finished and entry not in kept)

    def _follow_results(self, task: Task, host: str) -> None:
        """A notifier that changed its host in an earlier run shows no change now, which can mislead a handler."""
        results = self._stale_names.setdefault(host, set())
        if task.notify and not task.is_handler:
            results.update(task.registers)
        elif results and (task.is_handler or task.action == "set_fact"):
            if results.isdisjoint(words_in(task, self._executor.variables_of(self._play, task, host))):
                return
            if task.is_handler:
                self._doubtful.add(host)
            else:
                results.update(names_set_by(task))

    def _notifier_of(self, task: Task, host: str) -> Notifier:
        """What a handler notifies is owed for the sake of what notified that handler."""
        if around := self._handlers.handler_of(task):
            key = key_of(around, self._handlers)
            return next((each.notifier for each in self._ledger.entries(host) if each.key == key), NO_NOTIFIER)
        return self._turns.next(task, host, self._handlers)

    def item_finished(self, result: TaskResult) -> None:
        handlers = self._handlers.notified_by(result.task) if result.is_changed else []
        self._by_changed_items.setdefault(result.host, []).extend(
            self._owe(result.host, each, False) for each in handlers
        )
        self._start_item(result.host)

    def task_finished(self, result: TaskResult, outcome: Outcome | None, changers: list[Task]) -> None:
        """`outcome` is that of its failure, and `changers` are the task as each change rendered it."""
        task, host, is_unreachable = result.task, result.host, result.status == "unreachable"
        # Ansible notifies nobody for a failure. What that changed is still owed its handlers, unless it was expected.
        has_passed = outcome is None or (outcome == "ignored" and not is_unreachable)
        for changer in changers if outcome is None or not has_passed else ():
            for handler in self._handlers.notified_by(changer):
                self._owe(host, handler, is_sure=True)
                if outcome in (None, "fatal"):
                    self._on_notified(handler, host)
        may_have_acted, unsure = self._cut_off.may_have_acted(host), self._by_changed_items.pop(host, [])
        unsure += self._by_current_item.pop(host, [])
        if not (may_have_acted if is_unreachable else outcome and self._channel.stop_requested()):
            self._ledger.settle(host, lambda entry: entry in unsure)
        # A handler that reboots its host loses the connection on purpose.
        self._note_handler(result, has_passed or (outcome == "ignored" and may_have_acted))
        if has_passed and not task.is_handler and (notifier := self._notifiers.pop(host, None)):
            self._earlier.task_passed(notifier, host)

    def _note_handler(self, result: TaskResult, has_passed: bool) -> None:
        handler, host = self._handlers.handler_of(result.task), result.host
        if handler is None:
            return
        if result.status == "skipped" and handler.uuid == result.task.uuid and not options.check():
            self._doubtful.add(host)
        if not has_passed:
            self._including_handler.pop(host, None)
            # It reads a result of the earlier run, so it would fail every later run too.
            can_never_pass = host in self._doubtful and self._earlier.has_notified(
                key_of(handler, self._handlers), host
            )
            if can_never_pass and result.status == "failed":
                self._passed(handler, host)
        elif handler.uuid == result.task.uuid:
            if handler.is_include and result.status == "ok":
                self._including_handler[host] = handler
            else:
                self._passed(handler, host)

    def _passed(self, handler: Handler, host: str) -> None:
        for each in self._ledger.hosts() if handler.runs_on_one_host else [host]:
            self._settle(key_of(handler, self._handlers), each)
        self._earlier.handler_passed(handler, host, host in self._doubtful)
        self._doubtful.discard(host)

    def _settle(self, key: HandlerKey, host: str) -> None:
        """A handler that has passed stays owed while another owed handler reads its result."""
        passed = self._passed_handlers.setdefault(host, [])
        passed.append(key)
        needed = [each.handler for each in self._ledger.entries(host) if each.key not in passed]
        for reader in needed:
            setters = (each.handler for each in self._ledger.entries(host) if reads_result_of(reader, each.handler))
            needed += [each for each in setters if each not in needed]
        self._ledger.settle(host, lambda entry: entry.key in passed and entry.handler not in needed)

    def notified_by_ansible(self, task: Task, host: str) -> None:
        """Only now is it certain which of several handlers with one name is meant."""
        handler = self._handlers.handler_of(task)
        if handler is None:
            return
        key = key_of(handler, self._handlers)
        for twin in self._notified_again.get(host, ()):
            if twin is not handler and key_of(twin, self._handlers) == key:
                twin.set_notified(host, False)

        def is_shadowed(entry: Entry) -> bool:
            other = entry.handler
            return entry.key != key and "" != other.called == handler.called and not other.is_notified(host)

        self._ledger.settle(host, is_shadowed)
        if not any(each.key == key and each.is_sure for each in self._ledger.entries(host)):
            self._owe(host, handler, is_sure=True)

    def _notify_again(self, host: str, debt: Debt, meant: list[Handler]) -> None:
        self._owe(host, meant[0], debt["isSure"], debt["notifier"])
        self._on_notified(meant[0], host)
        if not any(each.is_notified(host) for each in meant):
            meant[0].set_notified(host, True)
            self._notified_again.setdefault(host, []).append(meant[0])

    def _owe(self, host: str, handler: Handler, is_sure: bool, notifier: Notifier | None = None) -> Entry:
        with self._lock:
            notifier = notifier or self._notifiers.get(host, NO_NOTIFIER)
            entry = self._ledger.owe(host, handler, self._handlers, notifier, is_sure)
            self._passed_handlers[host] = [key for key in self._passed_handlers.get(host, ()) if key != entry.key]
            return entry
