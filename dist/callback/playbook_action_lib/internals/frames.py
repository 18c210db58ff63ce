"""The call stack, which holds the objects that Ansible hands to no plugin."""

from __future__ import annotations

import sys
import traceback
from collections.abc import Iterator
from types import FrameType


def callers() -> Iterator[FrameType]:
    """Innermost first."""
    frame: FrameType | None = sys._getframe(1)
    while frame is not None:
        yield frame
        frame = frame.f_back


def type_and_place_of(error: Exception) -> str:
    """Leaves out the error's text, which could quote a no_log value."""
    return f"{type(error).__name__} in {traceback.extract_tb(error.__traceback__)[-1].name}"
