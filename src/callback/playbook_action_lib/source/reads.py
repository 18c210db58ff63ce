"""One thing that a task could read, as digests."""

from __future__ import annotations

import base64
import hashlib
from typing import NamedTuple

from ..events.types import ReadKind, ReadOrigin


def digest_of(*parts: object) -> str:
    # repr, since JSON would not tell the key 1 from "1", nor a date from a text.
    return base64.urlsafe_b64encode(hashlib.sha256(ascii(parts).encode()).digest()[:15]).decode()


class Read(NamedTuple):
    """The digests cover the name, and not the file that a value happens to be in."""

    kind: ReadKind
    name: str
    file: str
    origin: ReadOrigin
    digest: str
    # Without what may differ between a plan and its apply. Empty if all of it may.
    portable: str

    def at(self, place: object) -> Read:
        """For one of several values of a name, of which it counts which is where."""
        portable = self.portable and digest_of(place, self.portable)
        return Read(self.kind, self.name, self.file, self.origin, digest_of(place, self.digest), portable)

    def ignored_by_approval(self) -> Read:
        return Read(self.kind, self.name, self.file, self.origin, self.digest, "")


def read_of(kind: ReadKind, name: str, content: object, file: str = "", origin: ReadOrigin = "file") -> Read:
    digest = digest_of(kind, name, content)
    return Read(kind, name, file, origin, digest, digest)
