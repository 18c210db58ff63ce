"""A task or a handler."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from .masking import masked

# They run on one host for all, like a run_once task.
BYPASSING_THE_HOST_LOOP = ("add_host", "pause")
INCLUDES = ("include", "include_tasks", "include_role")


class Blocks(NamedTuple):
    """Innermost first."""

    # Those whose rescue would catch the task's failure.
    guarding: list[str]
    # Those whose rescue the task is part of.
    rescuing: list[str]


def listed(value: Any) -> list[Any]:
    return list(value) if isinstance(value, (list, tuple)) else [] if value is None else [value]


def without_builtin_prefix(action: str) -> str:
    return action.removeprefix("ansible.builtin.").removeprefix("ansible.legacy.")


def registered_names(register: object) -> list[str]:
    """Since 2.21 `register` can be a mapping, from names to parts of the result."""
    return [str(name) for name in (register if isinstance(register, Mapping) else listed(register or None))]


def ancestors_of(item: Any) -> Iterator[Any]:
    """The blocks, includes and imports around it, innermost first."""
    while (item := item._parent) is not None:
        yield item


class Task:
    """In a result, its keywords and arguments are rendered. Elsewhere they are as written."""

    def __init__(self, task: Any) -> None:
        self.raw = task

    @property
    def uuid(self) -> str:
        return str(self.raw._uuid)

    @property
    def path(self) -> str:
        """As `file:line`."""
        return str(self.raw.get_path() or "")

    @property
    def action(self) -> str:
        return without_builtin_prefix(self.full_action)

    @property
    def name(self) -> str:
        """no_log does not censor a rendered name, so such a task is named as it was written."""
        return self.written_name if self.may_be_no_log else masked(str(self.raw.name or self.raw.action))

    @property
    def written_name(self) -> str:
        source = getattr(self.raw, "_ds", None)
        return str((source.get("name") if isinstance(source, Mapping) else None) or self.raw.action)

    @property
    def is_written(self) -> bool:
        """Ansible adds some of its own, such as a flush at the end of each part of a play."""
        return not getattr(self.raw, "implicit", False)

    @property
    def role(self) -> str:
        return str(self.raw._role.get_name()) if self.raw._role else ""

    @property
    def role_folder(self) -> str:
        return str(getattr(self.raw._role, "_role_path", ""))

    @property
    def args(self) -> dict[str, object]:
        """A free-form argument is under `cmd`. Ansible's own are left out."""
        named = {"cmd" if name == "_raw_params" else str(name): value for name, value in self.raw.args.items()}
        return {name: value for name, value in named.items() if not name.startswith("_")}

    @property
    def meta(self) -> str | None:
        return str(self.args.get("cmd")) if self.action == "meta" else None

    @property
    def is_include(self) -> bool:
        return self.action in INCLUDES

    @property
    def is_handler(self) -> bool:
        return hasattr(self.raw, "listen")

    @property
    def run_once(self) -> bool:
        return bool(self.raw.run_once)

    @property
    def runs_on_one_host(self) -> bool:
        return self.raw.run_once is True or self.action in BYPASSING_THE_HOST_LOOP

    @property
    def may_be_no_log(self) -> bool:
        """A template that is not yet rendered counts as true."""
        return bool(self.raw.no_log)

    @property
    def check_mode(self) -> bool:
        return bool(self.raw.check_mode)

    @property
    def diff(self) -> bool:
        return bool(self.raw.diff)

    def set_ignore_errors(self, value: object) -> object:
        """Returns what it was. A worker takes the task as it is when it starts on a host."""
        before, self.raw.ignore_errors = self.raw.ignore_errors, value
        return before

    @property
    def registers(self) -> list[str]:
        return registered_names(self.raw.register)

    @property
    def full_action(self) -> str:
        return str(self.raw.action)

    @property
    def collections(self) -> tuple[str, ...]:
        return tuple(map(str, self.raw.collections or ()))

    @property
    def has_loop(self) -> bool:
        return self.raw.loop is not None

    @property
    def tags(self) -> list[object]:
        return listed(self.raw.tags)

    @property
    def notify(self) -> list[str]:
        return [str(topic) for topic in listed(self.raw.notify)]

    def keyword(self, name: str) -> object:
        return getattr(self.raw, name)

    def conditions(self, keyword: str) -> list[str]:
        """For when, until, changed_when or failed_when."""
        return [str(condition) for condition in listed(getattr(self.raw, keyword))]

    def is_selected_by(self, tags: list[str], skip_tags: list[str]) -> bool:
        return bool(self.raw.evaluate_tags(tags, skip_tags, {}))

    def search_path(self) -> list[str]:
        return list(self.raw.get_search_path())

    def blocks(self) -> Blocks:
        blocks, lineage = Blocks([], []), {self.raw._uuid}
        for parent in ancestors_of(self.raw):
            rescue = getattr(parent, "rescue", None)
            if rescue and any(other._uuid in lineage for other in rescue):
                blocks.rescuing.append(str(parent._uuid))
            elif rescue and not any(other._uuid in lineage for other in parent.always):
                blocks.guarding.append(str(parent._uuid))
            lineage.add(parent._uuid)
        return blocks
