"""What the action asks of one run."""

from __future__ import annotations

import json
import sys

from .events.types import PluginSettings


def read_settings(channel_path: str) -> PluginSettings:
    with open(f"{channel_path}.settings", encoding="utf-8") as file:
        settings: PluginSettings = json.load(file)
    # A playbook that an inventory script runs reads these too, while Ansible still needs the links.
    if not all(playbook in sys.argv for playbook in settings["playbooks"]):
        settings["inlineFiles"] = []
    return settings
