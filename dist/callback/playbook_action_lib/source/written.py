"""A file of tasks as it is written. Each is parsed once, whatever the plays and hosts."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from ..internals import parsing
from ..internals.origins import place_of
from ..internals.tasks import INCLUDES, listed, registered_names, without_builtin_prefix
from ..internals.values import plain

Keywords = dict[str, object]
SECTIONS = ("block", "rescue", "always")
IMPORTS = ("import_tasks", "import_role")
# An entry of `roles` or of `dependencies`, which Ansible has no action for.
ROLE_ENTRY = "role"
# An entry of `vars_files` that can name several files.
VARS_FILE = "vars_files"


class NotTasksError(Exception):
    pass


class Block(NamedTuple):
    """A block around a task, with the part of it that holds the task."""

    id: str
    section: str
    has_rescue: bool
    keywords: Keywords


class WrittenTask:
    def __init__(
        self, path: str, action: str, arguments: object, keywords: object, blocks: tuple[Block, ...] = ()
    ) -> None:
        # As `file:line`.
        self.path = path
        self.full_action = action
        self.action = without_builtin_prefix(action)
        converted = plain([arguments, keywords])
        self.arguments, self.keywords = (as_mapping(each) for each in listed(converted.value))
        self.has_vault = converted.has_vault
        # Innermost first.
        self.blocks = blocks

    @property
    def name(self) -> str:
        return str(self.keywords.get("name") or self.full_action)

    @property
    def file(self) -> str:
        return self.path.rpartition(":")[0]

    @property
    def module(self) -> str:
        return self.action.split(".")[-1]

    @property
    def meta(self) -> str | None:
        return str(self.arguments.get("cmd")) if self.action == "meta" else None

    @property
    def is_includer(self) -> bool:
        return self.action in (*INCLUDES, *IMPORTS, ROLE_ENTRY)

    @property
    def is_static(self) -> bool:
        """Ansible resolves it while it loads the play, so it never comes up in a run."""
        return self.action in (*IMPORTS, ROLE_ENTRY, VARS_FILE)

    @cached_property
    def applied(self) -> Keywords:
        """What an include's `apply` gives the tasks that it loads."""
        return as_mapping(self.arguments.get("apply")) if self.is_includer else {}

    @cached_property
    def layers(self) -> list[Keywords]:
        """Its own keywords, and then those of the blocks around it."""
        return [self.keywords, *filter(None, [self.applied]), *(block.keywords for block in self.blocks)]

    @cached_property
    def registers(self) -> list[str]:
        return registered_names(self.keywords.get("register"))


def as_mapping(value: object) -> Keywords:
    return {str(key): item for key, item in value.items()} if isinstance(value, Mapping) else {}


def is_true(value: object) -> bool:
    return str(value).lower() in ("true", "yes", "on", "1", "y", "t")


def is_false(value: object) -> bool:
    return str(value).lower() in ("false", "no", "off", "0", "n", "f", "none")


def tasks_in(items: object, blocks: tuple[Block, ...] = ()) -> Iterator[WrittenTask]:
    if not isinstance(items, (list, type(None))):
        raise NotTasksError
    for item in filter(None, items or ()):
        if not isinstance(item, Mapping) or "hosts" in item or "import_playbook" in item:
            raise NotTasksError
        if not set(SECTIONS) & set(item):
            yield WrittenTask(place_of(item) or "", *parsing.split_task(item), blocks)
            continue
        keywords = as_mapping(plain({key: value for key, value in item.items() if key not in SECTIONS}).value)
        for section in SECTIONS:
            block = Block(place_of(item) or str(id(item)), section, bool(item.get("rescue")), keywords)
            yield from tasks_in(item.get(section), (block, *blocks))


def role_entries(items: object) -> Iterator[WrittenTask]:
    """A role's parameters become its entry's `parameters`, since they are read by name as `vars` are."""
    for item in listed(items):
        name, keywords, parameters = parsing.split_role_entry(item)
        yield WrittenTask(
            place_of(item) or "", ROLE_ENTRY, {"name": name}, {"name": name, **keywords, "parameters": parameters}
        )
