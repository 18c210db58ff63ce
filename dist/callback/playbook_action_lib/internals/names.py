"""A task's name on one host. Ansible renders it for the first host alone, and shows that for all."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from .masking import masked
from .tasks import Task
from .templating import Templating


def name_with(task: Task, get_variables: Callable[[], Mapping[str, object]]) -> str | None:
    """None if it cannot be rendered, or only with a lookup, which must not run more often than Ansible runs it."""
    from ansible.plugins.loader import lookup_loader

    get, asked = lookup_loader.get, []
    lookup_loader.get = lambda name, *_, **__: asked.append(name)
    try:
        name = masked(str(Templating(task.raw._loader).value(task.raw._ds["name"], get_variables())))
    except Exception:
        return None
    finally:
        lookup_loader.get = get
    return None if asked else name
