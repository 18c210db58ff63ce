"""What Ansible prints."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ansible.plugins.callback import CallbackBase
from ansible.utils.display import Display

WARNING_PREFIXES = ("[WARNING]", "[DEPRECATION WARNING]")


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


def on_diff(listener: Callable[[str], None]) -> None:
    """Every stdout callback formats its diffs here, so the listener sees one before it is printed."""
    format_diff = CallbackBase._get_diff

    def formatting(callback: Any, diffs: Any) -> Any:
        text = format_diff(callback, diffs)
        if text:
            listener(str(text))
        return text

    CallbackBase._get_diff = formatting
