"""Takes a decrypted text apart."""

from __future__ import annotations

import base64
import contextlib
import hashlib
import os
import sys
from types import FrameType
from typing import Any

import yaml

from .vault import Feed

MAX_TEXT_BYTES = 1_000_000
MAX_BINARY_BYTES = 50_000


def report(plaintext: bytes, feed: Feed) -> None:
    as_variables = _is_read_as_variables()
    # Each worker decrypts for itself, so a file for 10,000 hosts would be sent 10,000 times.
    sent = os.path.join(feed.folder, f"{hashlib.sha256(plaintext).hexdigest()}-{as_variables}")
    if os.path.exists(sent):
        return
    feed.send(**_entry(plaintext, as_variables))
    with contextlib.suppress(OSError):
        open(sent, "w").close()


def _is_read_as_variables() -> bool:
    frame: FrameType | None = sys._getframe()
    for _ in range(10):
        if frame is None or frame.f_code.co_name in ("load_from_file", "parse_source"):
            return frame is not None
        frame = frame.f_back
    return False


def _entry(plaintext: bytes, as_variables: bool) -> dict[str, Any]:
    if b"\0" in plaintext:
        # Ansible prints a binary file only encoded.
        return {"values": [base64.b64encode(plaintext).decode()] if len(plaintext) <= MAX_BINARY_BYTES else []}
    if len(plaintext) > MAX_TEXT_BYTES:
        return {"tooLarge": True}
    text = plaintext.decode("utf-8", "replace")
    values = _values_in(text)
    if not as_variables:
        return {"values": values or [], "file": text}
    # An INI inventory, or broken YAML. Ansible's error for either can quote any one word.
    return (
        {"values": [word for word in text.split() if len(word) >= 8], "file": text}
        if values is None
        else {"values": values}
    )


def _values_in(text: str) -> list[str] | None:
    """The values of a YAML or JSON mapping or list, as they are written. None if it is neither."""
    try:
        nodes = list(yaml.compose_all(text, Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader)))
    except (yaml.YAMLError, RecursionError):
        return None
    if any(isinstance(node, yaml.ScalarNode) for node in nodes):
        return None
    values, seen = [], set()
    while nodes:
        node = nodes.pop()
        if id(node) in seen:
            continue
        seen.add(id(node))
        if isinstance(node, yaml.MappingNode):
            nodes += [value for _, value in node.value]
        elif isinstance(node, yaml.SequenceNode):
            nodes += node.value
        elif node.tag != "!vault":
            # A password that starts with ! reads as a tag, and Ansible's error would quote it.
            values += [node.value, *([node.tag] if node.tag.startswith("!") and node.tag != "!unsafe" else [])]
    return values
