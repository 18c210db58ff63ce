"""Collects the words that have matched nothing so far."""

from __future__ import annotations

import contextlib
from typing import Any

from ansible import constants, context

from .hosts import Hosts
from .tasks import action_of

SPECIAL_TAGS = {"all", "always", "never", "tagged", "untagged"}
MAX_REPORTED = 50


class Unmatched:
    def __init__(self, limit: list[str]) -> None:
        self._limit = [entry for entry in limit if not entry.startswith("@")]
        self._tags = [str(tag) for tag in context.CLIARGS.get("tags") or ()]
        self._skip_tags = [str(tag) for tag in context.CLIARGS.get("skip_tags") or ()]
        # Those in ansible.cfg stand for every playbook, and need not fit this one.
        standing = {*SPECIAL_TAGS, *(constants.TAGS_RUN or ()), *(constants.TAGS_SKIP or ())}
        self._unseen_tags = {*self._tags, *self._skip_tags} - standing - {""}
        self._plays: list[Any] = []
        self._telling_tasks: dict[str, Any] = {}
        self._empty_plays: list[dict[str, str]] = []

    def add_plays(self, plays: list[Any]) -> None:
        self._plays += plays

    def note_task(self, task: Any) -> None:
        if self._unseen_tags:
            self._unseen_tags -= {str(tag) for tag in task.tags or ()}
        if action_of(task) in ("add_host", "group_by"):
            self._telling_tasks[task._uuid] = task

    def note_empty_play(self, play: Any, written: str, hosts: Hosts) -> None:
        for word in hosts.unknown_in(play.hosts):
            # As in `default('none')`, a word that the template itself holds is meant to match nothing.
            if "{" not in written or word not in written:
                self._empty_plays.append({"kind": "hosts", "word": word, "path": str(play.get_path() or "")})

    def found(self, hosts: Hosts) -> list[dict[str, str]]:
        patterns = [{"kind": "limit", "word": word, "path": ""} for word in hosts.unknown(self._limit)[:MAX_REPORTED]]
        patterns += self._empty_plays[:MAX_REPORTED]
        if not patterns and not self._unseen_tags:
            return []
        from .survey import Survey

        with contextlib.suppress(OSError):
            survey = Survey(self._plays, list(self._telling_tasks.values()), self._tags, self._skip_tags)
            tags = [
                {"kind": "tags" if tag in self._tags else "skip_tags", "word": tag, "path": ""}
                for tag in sorted(self._unseen_tags)[:MAX_REPORTED]
                if not survey.may_have_tag(tag)
            ]
            return tags + [each for each in patterns if not survey.may_make(each["word"])]
        return []
