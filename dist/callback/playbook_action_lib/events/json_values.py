"""Ansible's values as JSON has them."""

from __future__ import annotations

import datetime
import json
import math
from collections.abc import Mapping


def as_line(value: object) -> str:
    """For a message: text as it is, and a structure on one line."""
    if isinstance(value, (Mapping, list)):
        return json.dumps(value, default=str, ensure_ascii=False, skipkeys=True)
    return "" if value is None else str(value)


def as_json(value: object) -> object:
    if isinstance(value, Mapping):
        return {str(key): as_json(item) for key, item in value.items()}
    if isinstance(value, (list, tuple, set)):
        return [as_json(item) for item in value]
    if isinstance(value, float) and not math.isfinite(value):
        return str(value)
    if value is None or isinstance(value, (bool, int, float, str)):
        return value
    if "Vault" in type(value).__name__ or "Encrypted" in type(value).__name__:
        return "(encrypted)"  # str() would decrypt it.
    return value.isoformat() if isinstance(value, (datetime.date, datetime.time)) else str(value)
