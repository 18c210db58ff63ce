"""The handlers that earlier runs left owed, and when each is due.

One is due once the task that notified it has passed again, as if that had changed the host now. If that task does not
come up, it is due at the end of that task's role, or else at the end of the play's `tasks` or `post_tasks`.
"""

from __future__ import annotations

from collections.abc import Callable

from ..events.channel import Channel
from ..events.types import Debt, HandlerKey, Notifier, OwedState
from ..internals.handlers import Handler, Handlers, entry_of
from ..internals.tasks import Task
from ..source.reads import digest_of
from .identity import key_of, scope_of
from .results import has_no_parameters

# Gets a host, one of its debts, and the handlers that the debt could mean, of which the first is the one that runs.
Notify = Callable[[str, Debt, list[Handler]], None]


class EarlierDebts:
    def __init__(self, channel: Channel, debts: list[Debt], notify: Notify) -> None:
        self._send, self._debts, self._notify = channel.send, debts, notify
        # The uuids of the tasks that mark the end of `tasks` and of `post_tasks`. True stands for the latter.
        self._section_ends: dict[str, bool] = {}
        self.start_play(-1)

    def start_play(self, position: int) -> None:
        self._guessed: set[tuple[str, int]] = set()
        self._given: dict[str, list[int]] = {}
        self._notified: dict[str, list[tuple[HandlerKey, int]]] = {}
        for number, debt in enumerate(self._debts):
            for host in debt["hosts"] if debt["play"] == position else ():
                self._given.setdefault(host, []).append(number)
        self._waiting = {host: list(numbers) for host, numbers in self._given.items()}

    def start_batch(self, handlers: Handlers) -> None:
        self._handlers = handlers
        if any(self._waiting.values()):
            self._section_ends = {handlers.mark_end_of(name): name == "post_tasks" for name in ("tasks", "post_tasks")}

    def task_passed(self, here: Notifier, host: str) -> None:
        for number in self._given.get(host, ()):
            notifier = self._debts[number]["notifier"]
            if notifier["marks"]:
                is_due = number in self._waiting[host] and not set(notifier["marks"]).isdisjoint(here["marks"])
            else:
                is_due = (notifier["role"], notifier["written"]) == (here["role"], here["written"])
            is_its_turn = number in self._waiting[host] and notifier["turn"] == here["turn"]
            if is_due:
                self._notify_again(number, host)
            elif is_its_turn and (meant := self._meant_by(self._debts[number])):
                # This may be the notifier with edited parameters, or the real notifier may be still to come.
                self._notify(host, self._debts[number], meant)
                self._guessed.add((host, number))

    def before_meta(self, task: Task, host: str) -> None:
        is_last = self._section_ends.get(task.uuid)
        for number in list(self._waiting.get(host, ())):
            debt, notifier = self._debts[number], self._debts[number]["notifier"]
            is_in_post_tasks = notifier["inPostTasks"] or self._handlers.has_in_post_tasks(notifier["role"])
            ends_section = is_last or (is_last is False and not is_in_post_tasks)
            if not debt["needsNotifier"] and (ends_section or _ends_role_of(notifier, task)):
                self._do_without_notifier(number, host)
            # One whose role was not included this time stays owed.
            if is_last and number in self._waiting[host] and not self._meant_by(debt) and self._written_like(debt):
                self._report(number, host, "gone")

    def _do_without_notifier(self, number: int, host: str) -> None:
        """Without its notifier, a handler that takes parameters would get those of another use of its role."""
        debt = self._debts[number]
        is_safe = not debt["notifier"]["scope"] or all(map(has_no_parameters, self._meant_by(debt)))
        if (host, number) in self._guessed:
            self._report(number, host, "settled" if is_safe else "doubtful")
        elif is_safe:
            self._notify_again(number, host)
        else:
            self._report(number, host, "gone")

    def has_any(self, host: str) -> bool:
        return host in self._given

    def has_notified(self, key: HandlerKey, host: str) -> bool:
        return any(each == key for each, _ in self._notified.get(host, ()))

    def handler_passed(self, handler: Handler, host: str, is_doubtful: bool) -> None:
        """This also settles a debt whose notifier is still to come, unless that has parameters."""
        key, notified = key_of(handler, self._handlers), self._notified.get(host, [])
        early = [
            number
            for number in self._waiting.get(host, ())
            if not self._debts[number]["notifier"]["scope"]
            and any(each.uuid == handler.uuid for each in self._meant_by(self._debts[number]))
        ]
        for number in [*early, *(number for each, number in notified if each == key)]:
            self._report(number, host, "doubtful" if is_doubtful else "settled")
        notified[:] = [each for each in notified if each[0] != key]

    def _notify_again(self, number: int, host: str) -> None:
        if meant := self._meant_by(self._debts[number]):
            self._notify(host, self._debts[number], meant)
            self._notified.setdefault(host, []).append((key_of(meant[0], self._handlers), number))
            self._report(number, host, "settled")

    def _written_like(self, debt: Debt) -> list[Handler]:
        wanted = debt["handler"]["role"], debt["handler"]["written"]
        return [each for each in self._handlers.all() if (each.role, each.written_name) == wanted]

    def _meant_by(self, debt: Debt) -> list[Handler]:
        wanted = debt["handler"]

        def is_meant(handler: Handler) -> bool:
            if wanted["variant"] is None:
                return handler.path.endswith(f":{debt['task']['line']}")
            key = key_of(handler, self._handlers)
            return key["variant"] == wanted["variant"] and (not debt["hasMoved"] or key["body"] == wanted["body"])

        return list(filter(is_meant, self._written_like(debt)))

    def _report(self, number: int, host: str, state: OwedState) -> None:
        if number in self._waiting[host]:
            self._waiting[host].remove(number)
        self._send({"event": "owed", "debt": number, "host": host, "state": state})


def _ends_role_of(notifier: Notifier, meta: Task) -> bool:
    return (
        meta.meta == "role_complete"
        and notifier["role"] == meta.role
        and notifier["entry"] in ("", digest_of(entry_of(meta)))
        and notifier["scope"] == scope_of(meta)
    )
