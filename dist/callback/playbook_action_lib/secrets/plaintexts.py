"""Takes a decrypted text apart."""

from __future__ import annotations

import base64

import yaml

from ..events.types import FeedEntry

MAX_BYTES = 1_000_000


def entry_for(plaintext: bytes, as_variables: bool) -> FeedEntry:
    if len(plaintext) > MAX_BYTES:
        # Ansible prints a binary file only if a task encodes it.
        return {"largeBinary": True} if b"\0" in plaintext else {"tooLarge": True}
    text, encoded = plaintext.decode("utf-8", "replace"), base64.b64encode(plaintext).decode()
    if b"\0" in plaintext:
        return {"binary": encoded}
    if text.encode() != plaintext and not as_variables:
        return {"binary": encoded, "file": text}
    values = _values_in(text)
    if not as_variables:
        return {"values": values or [], "file": text}
    # An INI inventory, or broken YAML. Ansible's error for either can quote any one word.
    return (
        {"values": [word for word in text.split() if len(word) >= 8], "file": text}
        if values is None
        else {"values": values}
    )


def entry_for_unread(plaintext: bytes, is_file: bool) -> FeedEntry:
    """Of a file, only what is a secret whether it will be read as variables or as text."""
    if len(plaintext) > MAX_BYTES:
        return {}  # It may never be used, so it must not cost the log.
    entry = entry_for(plaintext, as_variables=False)
    return {"values": entry["values"], "file": ""} if is_file and entry.get("values") else entry


def _values_in(text: str) -> list[str] | None:
    """The values of a YAML or JSON mapping or list, as they are written. None if it is neither."""
    try:
        nodes = list(yaml.compose_all(text, Loader=yaml.CSafeLoader if yaml.__with_libyaml__ else yaml.SafeLoader))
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
