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
    # `digest` is exact, for changed_since. This one is for approval, and leaves out what may differ between a plan
    # and its apply, such as the commit id and the step's secrets. It is empty if all of the value may differ.
    portable: str

    def at(self, place: object) -> Read:
        """Adds a place to the digests, so that swapping two definitions of a name is a change."""
        portable = self.portable and digest_of(place, self.portable)
        return Read(self.kind, self.name, self.file, self.origin, digest_of(place, self.digest), portable)

    def ignored_by_approval(self) -> Read:
        return Read(self.kind, self.name, self.file, self.origin, self.digest, "")


def read_of(kind: ReadKind, name: str, content: object, file: str = "", origin: ReadOrigin = "file") -> Read:
    digest = digest_of(kind, name, content)
    return Read(kind, name, file, origin, digest, digest)
