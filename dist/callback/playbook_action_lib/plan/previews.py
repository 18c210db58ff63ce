"""What each task did or would do, or that check mode could not show it."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from ..events.json_values import as_json
from ..events.types import PreviewEvent, PreviewKind, PreviewSettings
from ..internals import options
from ..internals.masking import masked
from ..internals.results import TaskResult
from ..internals.tasks import Task
from ..preview.shown import KEYWORDS, VARIABLES, runs_command, short_name, shown
from ..source.code import changes_no_host
from ..source.portable import Portable
from ..source.report import VARIES_TAG
from .changes import change_of
from .overwrites import hides_a_loss, overwritten_by
from .temporary import TemporaryNames

PACKAGE_MANAGERS = ("apt", "apk", "dnf", "dnf5", "yum", "package", "pacman", "zypper", "homebrew", "pkgng", "opkg")
REFRESHING = {"update_cache", "update-cache", "cache_valid_time"}
HOW_TO_REFRESH = {
    "update_cache_retries",
    "update_cache_retry_max_delay",
    "force_apt_get",
    "lock_timeout",
    "state",
    "use",
}


class Previews:
    def __init__(self, settings: PreviewSettings, portable: Portable) -> None:
        self._overrides: dict[str, dict[str, object]] = {}
        self._portable = portable
        self._temporary = TemporaryNames()
        self._is_check = options.check()
        self._with_diffs = options.diff() and not settings["ignoresDiffs"]

    def of(self, result: TaskResult, task_id: int, is_tolerated: bool) -> PreviewEvent | None:
        """For a task with no loop, or for one item. None if it is of no concern to a plan."""
        task, action = result.task, short_name(result.task.action)
        self._temporary.note(result, action)
        kind = _kind_of(result, action, is_tolerated)
        if kind is None or not (self._is_check or kind == "ran"):
            return None
        preview: PreviewEvent = {"event": "preview", "task": task_id, "host": result.host, "kind": kind}
        if is_tolerated:
            preview["isTolerated"] = True
        if kind == "idle":
            return preview
        preview["match"] = "no_log" if result.is_censored else "tag" if VARIES_TAG in task.tags else "content"
        if kind == "change" or hides_a_loss(task):
            preview["overwritten"] = overwritten_by(task)
            if action in PACKAGE_MANAGERS and _installs(result):
                preview["installs"] = True
        if result.is_censored:
            return preview
        preview["shown"] = self._shown(result, action)
        preview["change"] = change_of(result, self._general, self._with_diffs)
        if action in PACKAGE_MANAGERS and REFRESHING & set(task.args) and set(task.args) <= REFRESHING | HOW_TO_REFRESH:
            preview["onlyRefreshes"] = True
        return preview

    def note_start(self, task: Task, host: str, variables_of: Callable[[str], Mapping[str, object]]) -> None:
        """Not when the result comes: a loop's items come on another thread, where Ansible never reads variables."""
        if self._is_check and runs_command(short_name(task.action)):
            variables = variables_of(str(task.keyword("delegate_to") or host))
            self._overrides[host] = {word: variables[name] for word, name in VARIABLES.items() if name in variables}

    def _general(self, text: str) -> str:
        return self._temporary.general(self._portable.text(text))

    def _shown(self, result: TaskResult, action: str) -> str:
        task = result.task
        keywords = {name: as_json(task.keyword(name)) for name in (*KEYWORDS, "environment")}
        keywords.update({word: as_json(value) for word, value in self._overrides.get(result.host, {}).items()})
        return masked(shown(action, {name: as_json(value) for name, value in task.args.items()}, keywords))


def _installs(result: TaskResult) -> bool:
    """An upgrade does not count."""
    arguments = result.task.args
    if not any(arguments.get(name) not in (None, "*", ["*"]) for name in ("name", "pkg", "package", "deb")):
        return False
    return arguments.get("state") in (None, "present", "installed") or "NEW packages" in str(
        result.values.get("stdout")
    )


def _kind_of(result: TaskResult, action: str, is_tolerated: bool) -> PreviewKind | None:
    task = result.task
    if result.status == "ok" and result.is_changed:
        return None if task.action in ("add_host", "group_by") else "change" if task.check_mode else "ran"
    if not is_tolerated and not _is_unseen(result):
        return None
    if action == "meta" or changes_no_host(task.full_action, task.collections):
        return "idle"
    is_quiet = task.check_mode and any(each.lower() in ("false", "no") for each in task.conditions("changed_when"))
    return "quiet" if is_quiet else "unchecked"


def _is_unseen(result: TaskResult) -> bool:
    """A failure counts, as when a service's package is not installed yet: in a real run the task may well work."""
    if result.status == "skipped":
        return _was_skipped_by_check_mode(result)
    if result.status == "unreachable" or not result.task.check_mode:
        return False
    if result.status == "failed" or hides_a_loss(result.task):
        return True
    if not result.task.conditions("failed_when"):
        return False
    # failed_when has spoken for the module, and only its message is left.
    return result.is_censored or (bool(result.values.get("msg")) and result.values.get("rc") != 0)


def _was_skipped_by_check_mode(result: TaskResult) -> bool:
    values = result.uncensored_values()
    if not values.get("skip_reason") and not values.get("skipped_reason"):
        return True
    # 2.14 does not say which condition was false.
    condition = values.get("false_condition", "" if values.get("skipped_reason") else result.task.conditions("when"))
    return "ansible_check_mode" in str(condition)
