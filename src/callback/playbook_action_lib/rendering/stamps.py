"""Stamps a placeholder with a digest of all that decides its value, so that two commits can be compared.

It then ends in `|=digest` if equal digests mean equal values, or in `|~digest` if more has a part in it. One with no
stamp is as little sure as that.
"""

from __future__ import annotations

import datetime
import hashlib
import re
from collections.abc import Mapping

from ..internals.jinja_hooks import is_undefined
from ..internals.values import opened
from ..preview.placeholders import CLOSE, OPEN, PLACEHOLDER

STAMP = re.compile(r"\|([=~])([0-9a-f]{16})\Z")
# Before 2.19 `omit` is a text, which differs in each process.
OMIT = re.compile(r"__omit_place_holder__\w+")


class Unsure:
    """A part of a stamp that stands for what could not be digested."""


def is_whole(value: object) -> bool:
    """Whether it is one placeholder, and nothing else."""
    text = opened(value)
    return isinstance(text, str) and text[:1] == OPEN and bool(PLACEHOLDER.fullmatch(text))


def parts_of(unknown: object) -> tuple[str, str]:
    """The cause and the name of its first placeholder."""
    found = PLACEHOLDER.search(str(unknown))
    return (found[1], STAMP.sub("", found[2])) if found else ("result", "")


class Stamps:
    def __init__(self, salt: str, root: str, shown_root: str) -> None:
        self._salt, self._roots = salt, (root, shown_root)
        self._is_sure = True

    def stamped(self, cause: str, name: str, *parts: object) -> str:
        outer, self._is_sure = self._is_sure, True
        try:
            digested = self._plain(parts)
        except Exception:
            digested, self._is_sure = None, False
        digest = hashlib.sha256(ascii([self._salt, digested]).encode()).hexdigest()[:16]
        mark, self._is_sure = "=" if self._is_sure else "~", outer
        shown = " ".join(PLACEHOLDER.sub("…", name).replace(OPEN, "").replace(CLOSE, "").split())
        return f"{OPEN}{cause} {shown}|{mark}{digest}{CLOSE}"

    def again(self, unknown: object, *parts: object) -> str:
        """With the name that it has."""
        return self.stamped(*parts_of(unknown), *parts)

    def _plain(self, given: object) -> object:
        """Without the names of placeholders, so that a variable can be renamed."""
        value = opened(given)
        if is_undefined(value):
            return "undefined", None
        if isinstance(value, str):
            return PLACEHOLDER.sub(self._bare, OMIT.sub("omit", "".join(value)).replace(*self._roots))
        if isinstance(value, Mapping) and "HostVars" not in type(value).__name__:
            return "mapping", [(self._plain(key), self._plain(value[key])) for key in value]
        if isinstance(value, (list, tuple)):
            return [self._plain(each) for each in value]
        if value is None or isinstance(value, (int, float, bytes, range, datetime.date)):
            return "value", str(value)
        self._is_sure &= "Omit" in type(value).__name__
        return "object", type(value).__name__

    def _bare(self, found: re.Match[str]) -> str:
        stamp = STAMP.search(found[2])
        self._is_sure &= bool(stamp and stamp[1] == "=")
        return f"{OPEN}{stamp[2]}{CLOSE}" if stamp else found[0]
