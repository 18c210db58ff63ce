"""Takes the links to inline files out of the workspace once Ansible has read them, since a task could follow one.

With the link gone, Ansible takes a setting's relative path from the working directory, which is the same folder.
"""

from __future__ import annotations

import contextlib
import os
from typing import Any

from ansible import constants


def withdraw(stand_ins: list[dict[str, str]]) -> None:
    for each in stand_ins:
        if each["link"]:
            with contextlib.suppress(FileNotFoundError):
                os.unlink(each["link"])
        if each["link"] and os.environ.get("ANSIBLE_CONFIG") == each["link"]:
            os.environ["ANSIBLE_CONFIG"] = constants.CONFIG_FILE = each["real"]


def repoint_inventory(stand_ins: list[dict[str, str]], inventory: Any, variables: Any) -> None:
    """Variables that name the file get one that lasts, and `meta: refresh_inventory` gets the link back briefly."""
    by_name = {each["link"] or each["real"]: each for each in stand_ins}
    parse = inventory.parse_sources

    def repoint() -> None:
        for host in inventory.hosts.values():
            if each := by_name.get(host.vars.get("inventory_file")):
                host.set_variable("inventory_file", each["real"])
                host.set_variable("inventory_dir", each["directory"])

    def parsing(*args: Any, **kwargs: Any) -> Any:
        for each in stand_ins:
            if each["link"]:
                os.symlink(each["real"], each["link"])
        try:
            return parse(*args, **kwargs)
        finally:
            withdraw(stand_ins)
            repoint()

    inventory.parse_sources = parsing
    repoint()
    options = variables._options_vars
    sources = options.get("ansible_inventory_sources", ())
    options["ansible_inventory_sources"] = [by_name[name]["real"] if name in by_name else name for name in sources]
