"""Brings files of tasks and roles into a play's graph."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterable, Mapping

from ..internals import parsing
from ..internals.parsing import Role
from ..internals.project import Project
from ..internals.tasks import BYPASSING_THE_HOST_LOOP, listed
from ..internals.values import trusted
from .steps import Body, Context, PlayOutline, Step, tags_in
from .written import ROLE_ENTRY, VARS_FILE, NotTasksError, WrittenTask, as_mapping, is_true, role_entries, tasks_in

HostNames = Iterable[str]


class Loader:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._files: dict[str, list[WrittenTask] | None] = {}
        # The steps whose targets the outline has yet to look for.
        self.new_steps: list[Step] = []
        self.changes = 0
        # The imports and role entries that do not load here, though Ansible loads them before the run.
        self.unloadable_imports: list[Step] = []

    def load_play(self, play: PlayOutline, open_vars_files: list[object]) -> None:
        play.sections.append(Body(play, Context()))
        self._fill(
            play.sections[0],
            (WrittenTask(play.written.path, VARS_FILE, {"file": each}, {}) for each in open_vars_files),
        )
        tags = frozenset(play.written.tags)
        for name, items in play.written.sections.items():
            is_around = name in ("pre_tasks", "post_tasks")
            context = Context(is_handler=name == "handlers", is_around_roles=is_around, tags=tags, static_tags=tags)
            body = Body(play, _within(context, [play.keywords]))
            play.sections.append(body)
            self._fill(body, role_entries(items) if name == "roles" else tasks_in(items))

    def include_file(self, step: Step, path: str, hosts: HostNames | None) -> bool:
        tasks = self._tasks_of(path)
        if tasks is not None:
            self._link(step, path, _inside(step), lambda: tasks, hosts)
        return tasks is not None

    def include_role(
        self, step: Step, role: Role, files: Mapping[str, tuple[str, ...]], hosts: HostNames | None
    ) -> None:
        """`files` has, for each folder such as `tasks`, the names that `tasks_from` and the like may give."""
        find = self._project.role_files
        paths = {
            folder: [path for name in files.get(folder) or ["main"] for path in find(role, folder, name)]
            for folder in ("tasks", "handlers", "defaults", "vars")
        }
        known = step.roles.setdefault(role, [])
        found = [(folder, path) for folder in ("vars", "defaults") for path in paths[folder]]
        self.changes += len(set(found) - set(known))
        known += [each for each in found if each not in known]
        outer = step.body.context
        is_inside = outer.is_included_by_a_role or bool(outer.role and step.task.action != ROLE_ENTRY)
        context = _inside(step)._replace(
            role=role, owner=outer.owner if is_inside else role.name, is_included_by_a_role=is_inside
        )
        meta = self._project.role_meta(role)
        self._link(step, "dependencies", context, lambda: role_entries(meta.get("dependencies")), hosts)
        for name in files.get("tasks") or ["main"]:
            if spec := as_mapping(self._project.argument_specs(role).get(name)):
                self._link(step, f"spec of {name}", context, [_validation(role, spec)].copy, hosts)
        handlers = Context(role, is_handler=True, is_dynamic=context.is_dynamic)
        for folder, inner in (("tasks", context), ("handlers", handlers)):
            for path in paths[folder]:
                if (tasks := self._tasks_of(path)) is None:
                    self.note_unloadable(step, path)
                else:
                    self._link(step, path, inner, tasks.copy, hosts if folder == "tasks" else None)

    def note_unloadable(self, step: Step, path: str) -> None:
        step.unloadable.update(filter(None, [path]))
        if step.task.is_static and not step.context.is_dynamic:
            self.unloadable_imports.append(step)

    def _tasks_of(self, path: str) -> list[WrittenTask] | None:
        if path not in self._files:
            self._files[path] = None
            with contextlib.suppress(NotTasksError, parsing.ParseError):
                self._files[path] = list(tasks_in(self._project.load(path)))
        return self._files[path]

    def _link(
        self,
        step: Step,
        name: str,
        context: Context,
        tasks: Callable[[], Iterable[WrittenTask]],
        hosts: HostNames | None,
    ) -> None:
        bodies = step.play.bodies
        if (name, context) not in bodies:
            bodies[name, context] = Body(step.play, context)
            self._fill(bodies[name, context], tasks())
        body = bodies[name, context]
        if body not in step.loads:
            self.changes += 1
            body.includers.append(step)
            step.loads[body] = None if hosts is None else set()
        if (known := step.loads[body]) is not None:
            known.update(step.play.hosts if hosts is None else hosts)

    def _fill(self, body: Body, tasks: Iterable[WrittenTask]) -> None:
        for task in tasks:
            context = _within(body.context, [task.keywords, *(block.keywords for block in task.blocks)])
            is_recovery = not context.role and any(block.section != "block" for block in task.blocks)
            context = context._replace(
                is_around_roles=context.is_around_roles or is_recovery,
                runs_once=context.runs_once or task.action in BYPASSING_THE_HOST_LOOP,
            )
            outcomes = {True} if context.is_handler or task.is_static else _selected(context)
            if True in outcomes:
                body.steps.append(Step(task, body, context, False not in outcomes))
        self.new_steps += body.steps


def _selected(context: Context) -> set[bool]:
    """Holds True if --tags and --skip-tags could select it, and False if they could leave it out."""
    if any("{" in tag for tag in context.tags):
        return {True, False}
    return {parsing.is_selected(context.tags), parsing.is_selected(context.static_tags)}


def _within(context: Context, layers: list[dict[str, object]]) -> Context:
    tags = frozenset(tags_in(*layers))
    once = next((is_true(layer["run_once"]) for layer in layers if "run_once" in layer), context.runs_once)
    return context._replace(tags=context.tags | tags, static_tags=context.static_tags | tags, runs_once=once)


def _inside(step: Step) -> Context:
    """A dynamic include passes on what it has inherited and what it applies, but not its own keywords."""
    if step.task.is_static:
        return step.context
    around = _within(step.body.context, [block.keywords for block in step.task.blocks])
    context = around._replace(is_dynamic=True, is_around_roles=step.context.is_around_roles, static_tags=frozenset())
    return _within(context, [step.task.applied])


def _validation(role: Role, spec: dict[str, object]) -> WrittenTask:
    """Ansible makes a task of a role's argument spec, which reads the variable of each option."""
    options = as_mapping(spec.get("options"))
    names = [alias for name, option in options.items() for alias in [name, *listed(as_mapping(option).get("aliases"))]]
    arguments = {"argument_spec": options, "provided_arguments": {name: f"{{{{ vars['{name}'] }}}}" for name in names}}
    path = f"{role.folder}/meta:0"
    return WrittenTask(path, "validate_argument_spec", trusted(arguments), {"tags": "always"})
