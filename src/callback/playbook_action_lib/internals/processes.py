"""The programs that Ansible starts."""

from __future__ import annotations

import os
import subprocess
from collections.abc import Callable, Sequence
from typing import Any, Union

from .patching import replace

Word = Union[str, bytes]


def rewrite_commands(rewrite: Callable[[Sequence[Word]], Sequence[Word]]) -> None:
    start = subprocess.Popen.__init__

    def starting(self: Any, args: Any, *more: Any, **options: Any) -> None:
        if isinstance(args, (list, tuple)) and args:
            args = rewrite(args)
        start(self, args, *more, **options)

    replace(subprocess.Popen, "__init__", starting)


def end_at_once() -> None:
    """For a forked child, which must not remove its parent's temporary files on its way out."""
    os._exit(0)
