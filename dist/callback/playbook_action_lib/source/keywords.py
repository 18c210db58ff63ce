"""The keywords that a step has, or could inherit."""

from __future__ import annotations

import functools

from ..internals.project import Project
from ..internals.tasks import listed
from .steps import Body, Step
from .written import Keywords, as_mapping, is_false


class Inheritance:
    """It lasts for one round of the outline. A dynamic include is taken to pass on all that an import does."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self.ancestors = functools.cache(Body.ancestors)
        self.layers_around = functools.cache(self._layers_around)
        self._values_around = functools.cache(self._find_values)
        self.collections = functools.cache(self._collections)

    def _layers_around(self, body: Body) -> list[Keywords]:
        return [*(layer for step in self.ancestors(body) for layer in step.task.layers), body.play.keywords]

    def _find_values(self, body: Body, keyword: str) -> list[object]:
        return [layer[keyword] for layer in self.layers_around(body) if keyword in layer]

    def values(self, step: Step, keyword: str) -> list[object]:
        own = [layer[keyword] for layer in step.task.layers if keyword in layer]
        return [*own, *self._values_around(step.body, keyword)]

    def may_be_on(self, step: Step, keyword: str) -> bool:
        return not all(map(is_false, self.values(step, keyword)))

    def arguments(self, step: Step, name: str) -> list[object]:
        """The task's own value, and each that `module_defaults` has under that name for any module."""
        groups = (as_mapping(each) for given in self.values(step, "module_defaults") for each in listed(given))
        defaults = (as_mapping(each) for group in groups for each in group.values())
        return [each[name] for each in (step.task.arguments, *defaults) if name in each]

    def _collections(self, step: Step) -> tuple[str, ...]:
        """Where a short name of a module or a role is looked for."""
        role = step.body.context.role
        names = [role.collection, *listed(self._project.role_meta(role).get("collections"))] if role else []
        names += [*(name for each in self.values(step, "collections") for name in listed(each))]
        names += step.play.written.collections
        return tuple(dict.fromkeys([*map(str, filter(None, names)), "ansible.legacy"])) if any(names) else ()

    def blocks(self, step: Step, section: str) -> list[str]:
        """The ids of the blocks that have a rescue, and that could hold the step in that section."""
        around = (block for each in (step, *self.ancestors(step.body)) for block in each.task.blocks)
        found = (block.id for block in around if block.has_rescue and block.section == section)
        return [f"{step.play.number} {each}" for each in dict.fromkeys(found)]
