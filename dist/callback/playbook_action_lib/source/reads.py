"""What reading a task's source finds."""

from __future__ import annotations

import base64
import hashlib
import json
from typing import Literal, NamedTuple

from ..events.types import ReadKind, ReadOrigin

Flag = Literal[
    # It depends on something that is no part of the source, such as a fact.
    "undecided",
    # It names a variable that nothing defines, which may yet be a fact.
    "undefined",
    "check_mode",
    # Rendering it runs a command on the runner.
    "command",
]


def digest_of(*parts: object) -> str:
    # repr, since JSON would not tell the key 1 from "1".
    text = json.dumps([part if isinstance(part, str) else repr(part) for part in parts])
    return base64.urlsafe_b64encode(hashlib.sha256(text.encode()).digest()[:15]).decode()


class Read(NamedTuple):
    """Only `digest` is compared. It covers the name, and not the file that a value happens to be in."""

    kind: ReadKind
    name: str
    file: str
    origin: ReadOrigin
    digest: str


class Found(NamedTuple):
    """Hosts with equal findings share them. So of a host's own plain values, only the names are here."""

    reads: frozenset[Read] = frozenset()
    own: frozenset[str] = frozenset()
    flags: frozenset[Flag] = frozenset()
    # The numbers of the tasks whose results it reads, and of all that set something that it reads.
    results: frozenset[int] = frozenset()
    setters: frozenset[int] = frozenset()
    # The hosts whose facts, or values that tasks set, it reads through hostvars.
    others: frozenset[str] = frozenset()


class Findings:
    """`Found`, while it grows."""

    def __init__(self, *found: Found) -> None:
        self.reads: set[Read] = set()
        self.own: set[str] = set()
        self.flags: set[Flag] = set()
        self.results: set[int] = set()
        self.setters: set[int] = set()
        self.others: set[str] = set()
        for each in found:
            self.add(each)

    def add(self, found: Found) -> None:
        self.reads |= found.reads
        self.own |= found.own
        self.flags |= found.flags
        self.results |= found.results
        self.setters |= found.setters
        self.others |= found.others

    def frozen(self) -> Found:
        numbers = frozenset(self.results), frozenset(self.setters)
        return Found(
            frozenset(self.reads), frozenset(self.own), frozenset(self.flags), *numbers, frozenset(self.others)
        )


def joined(*found: Found) -> Found:
    return Findings(*found).frozen()


def reading(*reads: Read) -> Found:
    return Found(frozenset(reads))


def most_secret(reads: set[Read] | frozenset[Read]) -> ReadOrigin:
    origins = {read.origin for read in reads}
    order: tuple[ReadOrigin, ...] = ("given", "vault", "inventory")
    return next((origin for origin in order if origin in origins), "file")
