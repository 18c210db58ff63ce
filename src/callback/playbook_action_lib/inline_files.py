"""Takes the links to inline files out of the workspace once Ansible has read them, since a task could follow one.

With the link gone, Ansible takes a setting's relative path from the working directory, which is the same folder.
"""

from __future__ import annotations

import contextlib
import os
from collections.abc import Iterator

from .events.types import InlineFile
from .internals import options
from .internals.executor import Executor


def withdraw(files: list[InlineFile]) -> None:
    for each in files:
        if link := each["link"]:
            with contextlib.suppress(FileNotFoundError):
                os.unlink(link)
            if os.environ.get("ANSIBLE_CONFIG") == link:
                options.set_config_file(each["real"])


def repoint_inventory(files: list[InlineFile], executor: Executor) -> None:
    """Variables that name the file get one that lasts, and `meta: refresh_inventory` gets the link back briefly."""
    moves = {each["link"] or each["real"]: (each["real"], each["directory"]) for each in files}
    inventory = executor.inventory

    @contextlib.contextmanager
    def linked() -> Iterator[None]:
        for each in files:
            if link := each["link"]:
                os.symlink(each["real"], link)
        try:
            yield
        finally:
            withdraw(files)
            inventory.move_sources(moves)

    inventory.around_parsing(linked)
    inventory.move_sources(moves)
    executor.rename_inventory_sources({name: real for name, (real, _) in moves.items()})
