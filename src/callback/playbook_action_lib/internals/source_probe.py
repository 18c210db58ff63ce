"""The probe of what reading the source needs.

An error while one task is read only makes that task unknown. This is for the names whose loss would go unnoticed.
"""

from __future__ import annotations

import os

from . import configuration, parsing, plugins
from .origins import place_of
from .probe import expect
from .project import Project
from .values import Unsafe, plain, trusted


def check_source_reading(project: Project) -> None:
    task = parsing.split_task({"name": "t", "raw": "command", "become_user": "u"})
    expect(task == ("raw", {"cmd": "command"}, {"name": "t", "become_user": "u"}))
    expect(parsing.split_role_entry({"role": "r", "when": "w", "p": 1}) == ("r", {"when": "w"}, {"p": 1}))
    marks = [isinstance(plain(trusted(text)).value, Unsafe) for text in ("{{ a }}", Unsafe("{{ a }}"))]
    expect(marks == [False, True] and project.render("{{ a }}b", {"a": "a"}) == "ab")
    expect(str(place_of(project.load(f"{plugins.ANSIBLE}/config/base.yml"))).startswith(plugins.ANSIBLE))
    expect(project.decrypted(__file__) and plugins.came_with_ansible(plugins.plugin_file("action", "copy", []) or ""))
    expect(os.path.isfile(plugins.plugin_file("filter", "ansible.builtin.to_json", []) or ""))
    folder = os.path.dirname(__file__)
    expect(project.find_role(folder, folder, "", ()) and "connection" in configuration.command_options())
    (found,) = project.role_files(parsing.Role("", plugins.ANSIBLE, ""), "config", "base")
    expect(os.path.isfile(found))
    configuration.plugin_settings("become", "sudo")
    plugins.module_utils_folders()
