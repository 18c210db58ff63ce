"""The handlers that earlier runs left owed, and when each is due.

One is due once the task that notified it has passed again, as if that had changed the host now. If that task does not
come up, it is due at the end of that task's role, or else at the end of the play's `tasks` or `post_tasks`.
"""

from __future__ import annotations

from collections.abc import Callable

from ..events.channel import Channel
from ..events.types import Debt, HandlerKey, OwedState
from ..internals.handlers import Handler, Handlers
from ..internals.tasks import Task
from .identity import key_of, notifier_of

# Gets a host, one of its debts, and the handlers that the debt could mean, of which the first is the one that runs.
Notify = Callable[[str, Debt, list[Handler]], None]


class EarlierDebts:
    def __init__(self, channel: Channel, debts: list[Debt], notify: Notify) -> None:
        self._send, self._debts, self._notify = channel.send, debts, notify
        self._waiting: dict[str, list[int]] = {}
        self._notified: dict[str, list[tuple[HandlerKey, int]]] = {}
        # By uuid, whether it is the play's last.
        self._section_ends: dict[str, bool] = {}

    def start_play(self, position: int) -> None:
        self._waiting, self._notified = {}, {}
        for number, debt in enumerate(self._debts):
            for host in debt["hosts"] if debt["play"] == position else ():
                self._waiting.setdefault(host, []).append(number)

    def start_batch(self, handlers: Handlers) -> None:
        self._handlers = handlers
        if any(self._waiting.values()):
            self._section_ends = {handlers.mark_end_of(name): name == "post_tasks" for name in ("tasks", "post_tasks")}

    def task_passed(self, task: Task, host: str) -> None:
        if self._waiting.get(host):
            here = notifier_of(task, self._handlers)

            def is_due(debt: Debt) -> bool:
                notifier = debt["notifier"]
                is_same = (notifier["role"], notifier["written"]) == (here["role"], here["written"])
                return is_same and notifier["notify"] in ("", here["notify"])

            self._notify_those(host, is_due)

    def before_meta(self, task: Task, host: str) -> None:
        if not self._waiting.get(host):
            return
        if task.meta == "role_complete":
            entries = ("", notifier_of(task, self._handlers)["entry"])
            self._notify_those(
                host,
                lambda debt: (
                    not debt["needsNotifier"]
                    and debt["notifier"]["role"] == task.role
                    and debt["notifier"]["entry"] in entries
                ),
            )
        elif (is_last := self._section_ends.get(task.uuid)) is not None:
            self._notify_those(
                host, lambda debt: not debt["needsNotifier"] and (is_last or not debt["notifier"]["inPostTasks"])
            )
            for number in self._take(host, lambda debt: is_last and not debt["needsNotifier"]):
                self._report(number, host, "gone")

    def handler_passed(self, handler: Handler, host: str, was_skipped: bool) -> None:
        """It may have been notified before its time, and it runs only once."""
        key = key_of(handler, self._handlers)
        early = self._take(host, lambda debt: any(each.uuid == handler.uuid for each in self._meant_by(debt)))
        notified = self._notified.get(host, [])
        for number in [*early, *(number for each, number in notified if each == key)]:
            self._report(number, host, "skipped" if was_skipped else "settled")
        notified[:] = [each for each in notified if each[0] != key]

    def _notify_those(self, host: str, is_due: Callable[[Debt], bool]) -> None:
        """One whose role has not been included yet goes on waiting."""
        for number in self._take(host, lambda debt: is_due(debt) and bool(self._meant_by(debt))):
            meant = self._meant_by(self._debts[number])
            self._notify(host, self._debts[number], meant)
            self._notified.setdefault(host, []).append((key_of(meant[0], self._handlers), number))
            self._report(number, host, "settled")

    def _take(self, host: str, is_wanted: Callable[[Debt], bool]) -> list[int]:
        taken = [number for number in self._waiting.get(host, ()) if is_wanted(self._debts[number])]
        for number in taken:
            self._waiting[host].remove(number)
        return taken

    def _meant_by(self, debt: Debt) -> list[Handler]:
        wanted = debt["handler"]
        alike = [each for each in self._handlers.all() if each.written_name == wanted["written"]]
        if wanted["variant"] is None:
            alike = [each for each in alike if each.path.endswith(f":{debt['task']['line']}")]
        else:
            alike = [each for each in alike if key_of(each, self._handlers)["variant"] == wanted["variant"]]
        return [each for each in alike if each.role == wanted["role"]]

    def _report(self, number: int, host: str, state: OwedState) -> None:
        self._send({"event": "owed", "debt": number, "host": host, "state": state})
