"""A handler and its notifier, in words that last through edits around them."""

from __future__ import annotations

import functools
import hashlib

from ..events.types import HandlerKey, Notifier
from ..internals.handlers import Handler, Handlers, entry_of, written_notify
from ..internals.tasks import Task
from ..source.reads import digest_of


def key_of(handler: Handler, handlers: Handlers) -> HandlerKey:
    written, variant = handler.written_name, ""
    if not handler.called:
        paths = (each.path for each in handlers.all() if _looks(each) == _looks(handler))
        variant = digest_of([_looks(handler), sorted(set(paths), key=_line).index(handler.path)])
    elif handler.called != written:
        variant = _slow_digest(handler.called)
    return {"role": handler.role, "written": written, "variant": variant}


def _looks(handler: Handler) -> list[object]:
    return [handler.role, handler.written_name, sorted(handler.listens)]


def _line(path: str) -> tuple[int, str]:
    return int(path.rpartition(":")[2] or 0), path


@functools.cache
def _slow_digest(name: str) -> str:
    """It is stored, and a rendered name can hold a secret."""
    return hashlib.pbkdf2_hmac("sha256", name.encode(errors="replace"), b"handler", 10_000, 9).hex()


def notifier_of(task: Task, handlers: Handlers) -> Notifier:
    return {
        "role": task.role,
        "written": task.written_name,
        "notify": digest_of(written_notify(task)),
        "entry": digest_of(entry_of(task)),
        "inPostTasks": handlers.is_in_post_tasks(task),
    }
