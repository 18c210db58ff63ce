"""For the patches of Python's own library, which mypy forbids as assignments."""

from __future__ import annotations


def replace(owner: object, name: str, replacement: object) -> None:
    setattr(owner, name, replacement)
