"""A handler and its notifier, in words that last through edits around them."""

from __future__ import annotations

import functools
import hashlib
from collections import Counter

from ..events.types import HandlerKey, Notifier
from ..internals.handlers import Handler, Handlers, entry_of, parameters_of, written_keywords, written_notify
from ..internals.tasks import Task
from ..source.reads import digest_of


def key_of(handler: Handler, handlers: Handlers) -> HandlerKey:
    written, variant = handler.written_name, ""
    if not handler.called:
        paths = (each.path for each in handlers.all() if _signature(each) == _signature(handler))
        variant = digest_of([_signature(handler), sorted(set(paths), key=_line).index(handler.path)])
    elif handler.called != written:
        variant = _slow_digest(handler.called)
    return {"role": handler.role, "written": written, "variant": variant, "body": _body_of(handler)}


def _signature(handler: Handler) -> list[object]:
    return [handler.role, handler.written_name, sorted(handler.listens)]


def _line(path: str) -> tuple[int, str]:
    return int(path.rpartition(":")[2] or 0), path


def _body_of(task: Task) -> str:
    body = written_keywords(task, "name")
    return _slow_digest(str(body.value)) if body.has_vault else digest_of(str(body.value))


@functools.cache
def _slow_digest(text: str) -> str:
    """The digest is stored, and must be slow to guess, since a rendered name or a parameter can hold a secret."""
    return hashlib.pbkdf2_hmac("sha256", text.encode(errors="replace"), b"handler", 10_000, 9).hex()


def scope_of(task: Task) -> str:
    parameters = parameters_of(task)
    return _slow_digest(str(parameters)) if parameters else ""


class Notifiers:
    """Tells the times that a task comes up apart, as in a role that a play uses twice."""

    def __init__(self) -> None:
        self._times = Counter[tuple[str, str]]()

    def next(self, task: Task, host: str, handlers: Handlers) -> Notifier:
        scope = scope_of(task)
        by_name = [task.written_name, written_notify(task)]
        digests = [digest_of([task.role, scope, each]) for each in (by_name, _body_of(task))]
        unscoped = digest_of([task.role, by_name])
        self._times.update((host, each) for each in (*digests, unscoped))
        turn = self._times[host, digests[1]]
        return {
            "role": task.role,
            "written": task.written_name,
            "marks": [f"{each} {self._times[host, each]}" for each in digests],
            "turn": f"{unscoped} {self._times[host, unscoped]}",
            "scope": scope if turn == 1 else f"{scope} {turn}",
            "entry": digest_of(entry_of(task)),
            "inPostTasks": handlers.is_in_post_tasks(task),
        }
