"""What Ansible prints."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

from ansible.utils.display import Display

from .frames import callers

WARNING_PREFIXES = ("[WARNING]", "[DEPRECATION WARNING]")
RAW_OUTPUT = re.compile(r"\(\d+, b['\"]")
# The inside of a JSON string, with its backslashes doubled as Python writes bytes.
JSON_IN_BYTES = r'(?:\\\\(?:\\\\|")|[^"])+'


def on_warning(listener: Callable[[str], None]) -> None:
    """Also tells of the inventory's and the parser's, which are printed before any callback is loaded."""
    display = Display()
    for text in [*getattr(display, "_warns", ()), *getattr(display, "_deprecations", ())]:
        listener(text)
    show = display.display

    def showing(msg: Any, *args: Any, **kwargs: Any) -> Any:
        if isinstance(msg, str) and msg[:40].lstrip().startswith(WARNING_PREFIXES):
            listener(msg)
        return show(msg, *args, **kwargs)

    display.display = showing


def hide_old_files_in_raw_output() -> None:
    """At -vvv the ssh connection prints what a module returned, before anything could know what replaces it."""
    show = Display.vvv

    def showing(display: Any, msg: Any, *args: Any, **kwargs: Any) -> Any:
        if RAW_OUTPUT.match(str(msg)):
            key = "content" if any(frame.f_code.co_name == "_get_diff_data" for frame in callers()) else "before"
            msg = re.sub(rf'("{key}": ?"){JSON_IN_BYTES}', r"\1***", str(msg))
        return show(display, msg, *args, **kwargs)

    Display.vvv = showing
