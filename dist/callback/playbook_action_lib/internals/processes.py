"""The programs that Ansible starts."""

from __future__ import annotations

import subprocess
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Union

from .patching import replace

Word = Union[str, bytes]


class Launch(NamedTuple):
    args: Sequence[Word]
    # It inherits the environment, and runs the program that it names.
    is_plain: bool
    # The program to run under the name of the first argument.
    executable: bytes | None = None


def rewrite_launches(rewrite: Callable[[Launch], Launch]) -> None:
    start = subprocess.Popen.__init__

    def starting(self: Any, args: Any, *more: Any, **options: Any) -> None:
        if isinstance(args, (list, tuple)) and args:
            args, _, executable = rewrite(Launch(args, not more and "env" not in options))
            if executable:
                options["executable"] = executable
        start(self, args, *more, **options)

    replace(subprocess.Popen, "__init__", starting)
