"""An action plugin at work in a worker, where the host's connection is open."""

from __future__ import annotations

import contextlib
import functools
import inspect
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from .display import RAW_OUTPUT
from .probe import expect
from .tasks import Task

# A task's variables return with its result, and are neither printed, registered nor censored.
NOTE = "playbook_action_note"
# Stands before a link's target, in place of a checksum.
LINK = "link to "
Outcome = dict[str, object]


class Action:
    def __init__(self, plugin: Any, run: Callable[[], Outcome], variables: object) -> None:
        self._plugin = plugin
        self._variables = variables
        self.run = run
        self.task = Task(plugin._task)
        # The checksum of each file that it has run `stat` on, as `copy` does before it replaces one.
        self.checksums: dict[str, str] = {}
        # What `stat` said of each.
        self.stats: dict[str, Mapping[str, object]] = {}

    @contextlib.contextmanager
    def in_diff_mode(self) -> Iterator[None]:
        """Diff mode is on for this call alone, so that callbacks still find it off."""
        from ansible.utils.display import Display

        was, show, debug = self.task.raw.diff, Display.vvv, Display.debug

        def showing(display: Any, msg: Any, *args: Any, **kwargs: Any) -> None:
            # At -vvv the ssh connection prints all that a module returned.
            if not (RAW_OUTPUT.match(str(msg)) and '"diff"' in str(msg)):
                show(display, msg, *args, **kwargs)

        self.task.raw.diff, Display.vvv, Display.debug = True, showing, lambda *_, **__: None
        try:
            yield
        finally:
            self.task.raw.diff, Display.vvv, Display.debug = was, show, debug

    def look_at(self, path: str) -> None:
        try:
            self._plugin._execute_remote_stat(path, all_vars=self._variables, follow=False)
        except Exception:
            self.checksums[path] = "unreadable"

    def succeeds(self, command: str) -> bool:
        try:
            return bool(self._plugin._low_level_execute_command(command)["rc"] == 0)
        except Exception:
            return False

    def leave_note(self, note: Mapping[str, object]) -> None:
        self.task.raw.vars = {**self.task.raw.vars, NOTE: dict(note)}


def note_on(task: Task) -> Mapping[str, object] | None:
    note: Mapping[str, object] | None = task.raw.vars.get(NOTE)
    return note


def around_actions(around: Callable[[Action], Outcome]) -> None:
    """Wraps each action plugin's `run`, but not where one calls another, as `template` calls `copy`."""
    from ansible.plugins.action import ActionBase

    create, stat = ActionBase.__init__, ActionBase._execute_remote_stat
    expect(list(inspect.signature(stat).parameters)[1:4] == ["path", "all_vars", "follow"])
    expect("_task" in create.__code__.co_names and ActionBase._low_level_execute_command)
    current: list[Action] = []

    def running(plugin: Any, run: Any, *args: Any, **kwargs: Any) -> Any:
        if current:
            return run(*args, **kwargs)
        current.append(Action(plugin, lambda: run(*args, **kwargs), kwargs.get("task_vars")))
        try:
            return around(current[0])
        finally:
            current.clear()

    @functools.wraps(create)
    def creating(plugin: Any, *args: Any, **kwargs: Any) -> None:
        create(plugin, *args, **kwargs)
        plugin.run = functools.partial(running, plugin, plugin.run)

    def looking(plugin: Any, path: Any, *args: Any, **kwargs: Any) -> Any:
        found = stat(plugin, path, *args, **kwargs)
        if current:
            current[0].stats[str(path)] = found
        if current and found.get("isreg"):
            current[0].checksums[str(path)] = str(found.get("checksum") or "")
        elif current and found.get("islnk"):
            current[0].checksums[str(path)] = f"{LINK}{found.get('lnk_target')}"
        return found

    ActionBase.__init__, ActionBase._execute_remote_stat = creating, looking
