"""What the action asks of one run. src/record/events.ts describes the fields."""

from __future__ import annotations

import json
from typing import Any


class Orders:
    def __init__(self, channel_path: str) -> None:
        with open(f"{channel_path}.orders", encoding="utf-8") as file:
            fields: dict[str, Any] = json.load(file)
        self.limit: list[str] = fields["limit"]
        self.leave_out = frozenset(fields["leaveOut"])
        self.is_partial: bool = fields["sharded"] or bool(self.leave_out)
