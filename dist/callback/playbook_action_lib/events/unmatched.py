"""Collects the words that have matched nothing so far."""

from __future__ import annotations

from ..internals import options
from ..internals.inventory import Inventory
from ..internals.plays import Play
from ..internals.tasks import Task
from .hosts import unknown_in, unknown_words
from .playbook_contents import GROUP_MAKERS, PlaybookContents
from .types import UnmatchedWord

SPECIAL_TAGS = {"all", "always", "never", "tagged", "untagged"}
MAX_REPORTED = 50


class Unmatched:
    def __init__(self, inventory: Inventory, limit: list[str]) -> None:
        self._inventory = inventory
        self._limit = [entry for entry in limit if not entry.startswith("@")]
        self._tags, self._skip_tags = options.tags(), options.skip_tags()
        # The tags in ansible.cfg are for every playbook, and need not fit this one.
        self._unseen_tags = {*self._tags, *self._skip_tags} - SPECIAL_TAGS - options.configured_tags() - {""}
        self._plays: list[Play] = []
        self._group_makers: dict[str, Task] = {}
        self._empty_plays: list[UnmatchedWord] = []

    def add_plays(self, plays: list[Play]) -> None:
        self._plays += plays

    def note_task(self, task: Task) -> None:
        if self._unseen_tags:
            self._unseen_tags -= {str(tag) for tag in task.tags}
        if task.action in GROUP_MAKERS:
            self._group_makers[task.uuid] = task

    def note_empty_play(self, play: Play, written: str) -> None:
        for word in unknown_in(self._inventory, play.hosts):
            # As in `default('none')`, a word that the template itself holds is meant to match nothing.
            if "{" not in written or word not in written:
                self._empty_plays.append({"kind": "hosts", "word": word, "path": play.path})

    def found(self) -> list[UnmatchedWord]:
        limits = unknown_words(self._inventory, self._limit)[:MAX_REPORTED]
        patterns: list[UnmatchedWord] = [{"kind": "limit", "word": word, "path": ""} for word in limits]
        patterns += self._empty_plays[:MAX_REPORTED]
        if not patterns and not self._unseen_tags:
            return []
        try:
            contents = PlaybookContents(self._plays, list(self._group_makers.values()), self._tags, self._skip_tags)
            tags: list[UnmatchedWord] = [
                {"kind": "tags" if tag in self._tags else "skip_tags", "word": tag, "path": ""}
                for tag in sorted(self._unseen_tags)[:MAX_REPORTED]
                if not contents.may_have_tag(tag)
            ]
            return tags + [each for each in patterns if not contents.may_make(each["word"])]
        except OSError:
            return []
