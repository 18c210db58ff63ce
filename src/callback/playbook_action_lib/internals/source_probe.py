"""The probe of what reading the source needs.

An error while one task is read only makes that task unknown. This is for the names whose loss would go unnoticed.
"""

from __future__ import annotations

import os

from . import plugins, written
from .plays import Play
from .probe import expect
from .project import Project
from .values import plain
from .variables import FROM_HOST, parameters_of, scope_key


def check_source_reading(project: Project) -> None:
    from ansible.playbook.role import Role
    from ansible.playbook.role_include import IncludeRole

    tasks = [{"name": "t", "raw": "command", "vars": {"task_wins": 1}, "become_user": "u", "register": "r"}]
    play: Play = project.load_play({"hosts": "all", "gather_facts": False, "tasks": tasks})
    ((task,),) = project.sections_of(play)
    expect(written.task_arguments(task) == {"cmd": "command"} and written.task_keywords(task)["become_user"] == "u")
    expect(task.registers == ["r"])
    variables = project.variables.of_task_on_any_host(play, task, ["task_wins", "host_wins"])
    expect((variables["task_wins"], variables["host_wins"]) == (1, FROM_HOST))
    expect(scope_key(play, task) and parameters_of(task) == set() and project.variables.folders())
    expect(project.render("{{ a }}b", {"a": "a"}) == "ab" and plain(["a"]).value == ["a"])
    expect(project.decrypted(__file__) and plugins.came_with_ansible(plugins.plugin_file("action", "copy", []) or ""))
    expect(os.path.isfile(plugins.plugin_file("filter", "ansible.builtin.to_json", []) or ""))
    plugins.module_utils_folders()
    role, include = Role(), IncludeRole()
    expect(
        hasattr(role, "_metadata") and (role._role_path, include._role_name, include._from_files) == (None, None, {})
    )
