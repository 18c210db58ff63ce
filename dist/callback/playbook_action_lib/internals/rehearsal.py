"""Loads playbooks and keeps variables as a run would, and goes on past what does not load. No run can follow."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from ansible.errors import AnsibleError
from ansible.utils.display import Display

from .executor import Executor
from .keywords import is_true
from .origins import place_of
from .plays import Play, plays_of
from .project import enter_playbook
from .tasks import Task, ancestors_of
from .templating import Templating, as_result, message_of, place_in
from .variables import sparing_options


class LoadError(NamedTuple):
    message: str
    place: str | None
    # What is written there: a task, or a role's entry.
    written: object = None


class Block(NamedTuple):
    tasks: list[Block | Task]
    rescue: list[Block | Task]
    always: list[Block | Task]


def _blocks(items: list[Any]) -> list[Block | Task]:
    return [
        Block(_blocks(each.block), _blocks(each.rescue), _blocks(each.always))
        if hasattr(each, "rescue")
        else Task(each)
        for each in items
    ]


class Rehearsal:
    def __init__(self, executor: Executor, playbooks: list[str]) -> None:
        self._executor, self.playbooks = executor, playbooks
        self._manager, self._loader, self._inventory = executor.parts()
        self.templating = Templating(self._loader)
        self._errors: list[LoadError] = []
        self._options = {**sparing_options(self._manager), "include_hostvars": True}
        # A plan warns of what its apply would meet.
        self._manager._options_vars = {**self._manager._options_vars, "ansible_check_mode": False}
        self._load_each_apart()
        self._load_files_once()
        Display().display = lambda *_, **__: None
        self._hostvars, self._folder = dict[str, object](), ""
        self._keep_hostvars()

    def take_errors(self) -> list[LoadError]:
        errors, self._errors = self._errors, []
        return errors

    @contextlib.contextmanager
    def _noting(self, written: object, place: str | None = None) -> Iterator[None]:
        try:
            yield
        except (AnsibleError, OSError) as error:
            self._errors.append(LoadError(message_of(error), place_in(error) or place_of(written) or place, written))

    def _load_each_apart(self) -> None:
        from ansible.parsing.mod_args import ModuleArgsParser
        from ansible.playbook import block, helpers, play
        from ansible.playbook.role import metadata

        def apart(load: Any) -> Any:
            def loading(written: Any, *args: Any, **options: Any) -> Any:
                if not isinstance(written, list):
                    return load(written, *args, **options)
                found = []
                for each in written:
                    with self._noting(each):
                        found += load([each], *args, **options)
                return found

            return loading

        parse = ModuleArgsParser.parse

        def parsing(parser: Any, skip_action_validation: bool = False) -> Any:
            """A task whose module is missing is kept, for what it registers and notifies."""
            loosely = parse(parser, skip_action_validation=True)
            with self._noting(parser._task_ds):
                return loosely if skip_action_validation else parse(parser)
            return loosely

        block.load_list_of_tasks = apart(helpers.load_list_of_tasks)
        play.load_list_of_roles = metadata.load_list_of_roles = apart(helpers.load_list_of_roles)
        ModuleArgsParser.parse = parsing

    def _load_files_once(self) -> None:
        load, known = self._loader.load_from_file, dict[str, object]()

        def loading(path: Any, *args: Any, **options: Any) -> Any:
            if not options.get("unsafe"):
                return load(path, *args, **options)
            if (file := os.path.join(self._loader.get_basedir(), os.fsdecode(path))) not in known:
                known[file] = load(path, *args, **options)
            return known[file]

        self._loader.load_from_file = loading

    def _keep_hostvars(self) -> None:
        """Ansible gathers all of a host's variables anew for each `hostvars[name]`."""
        from ansible.vars.hostvars import HostVars

        get = HostVars.raw_get

        def getting(hostvars: Any, name: Any) -> Any:
            if not isinstance(name, str):
                return get(hostvars, name)
            if name not in self._hostvars:
                self._hostvars[name] = get(hostvars, name)
            return self._hostvars[name]

        HostVars.raw_get = getting
        HostVars(inventory=self._inventory, variable_manager=self._manager, loader=self._loader)

    def plays_in(self, playbook: str) -> Iterator[Play]:
        from ansible.playbook import Playbook

        loaded = None
        with self._noting(None, f"{playbook}:1"):
            loaded = Playbook.load(enter_playbook(playbook), variable_manager=self._manager, loader=self._loader)
        for play in plays_of(loaded) if loaded else ():
            folder = play.raw._included_path or loaded._basedir
            if folder != self._folder:
                self._hostvars.clear()
            self._folder = folder
            self._loader.set_basedir(folder)
            yield play

    def start(self, play: Play) -> list[list[str]]:
        """Returns its batches of hosts."""
        raw = play.raw
        self._inventory.remove_restriction()
        with self._noting(None, play.path):
            engine = self.templating._with(self._manager.get_vars(play=raw))
            raw.post_validate(getattr(engine, "_engine", engine))
            raw.handlers = raw.compile_roles_handlers() + raw.handlers
            self._options["_hosts_all"] = self._executor.inventory.in_run(raw.hosts)
            return [[str(host.name) for host in batch] for batch in self._executor._raw._get_serialized_batches(raw)]
        return []

    def start_batch(self, hosts: list[str]) -> None:
        self._options["_hosts"] = hosts

    def tasks_of(self, play: Play) -> list[Block | Task]:
        return self._selected(play, play.raw.compile())

    def _selected(self, play: Play, blocks: list[Any]) -> list[Block | Task]:
        variables = self._manager.get_vars(play=play.raw)
        return _blocks([block.filter_tagged_tasks(variables) for block in blocks])

    def variables(self, play: Play, task: Task | None, host: str) -> dict[str, object]:
        found: dict[str, object] = {}
        with self._noting(None, play.path):
            found = self._manager.get_vars(
                play=play.raw, host=self._inventory.get_host(host), task=task and task.raw, **self._options
            )
        search = list(task.raw.get_search_path() if task else play.raw.get_search_path())
        found["ansible_search_path"] = list(dict.fromkeys([*search, self._loader.get_basedir()]))
        return found

    @property
    def extra(self) -> Mapping[str, object]:
        variables: Mapping[str, object] = self._manager.extra_vars
        return variables

    def cached_facts(self, host: str) -> frozenset[str]:
        with contextlib.suppress(Exception):
            return frozenset(self._manager._fact_cache.get(host) or ())
        return frozenset()

    def set_values(self, host: str, values: Mapping[str, object]) -> None:
        self._hostvars.pop(host, None)
        self._manager._nonpersistent_fact_cache[host].update({name: as_result(each) for name, each in values.items()})

    def set_variables(self, host: str, values: Mapping[str, object]) -> None:
        """As `include_vars` does."""
        self._hostvars.pop(host, None)
        for name, value in values.items():
            self._manager.set_host_variable(host, name, value)

    def load(self, path: str) -> object:
        from ansible import template

        trust = {"trusted_as_template": True} if hasattr(template, "trust_as_template") else {}
        with self._noting(None, f"{path}:1"):
            return self._loader.load_from_file(path, unsafe=True, **trust)
        return None

    def add_to_inventory(self, host: str, groups: list[str], variables: Mapping[str, object]) -> None:
        self._hostvars.clear()
        self._inventory.add_host(host, "all")
        for group in groups:
            self._inventory.groups[self._inventory.add_group(group)].add_host(self._inventory.get_host(host))
        self._inventory.get_host(host).vars.update(as_result(variables))
        self._inventory.reconcile_inventory()
        self._inventory._inventory._groups_dict_cache = {}

    def folders_of_includes(self, task: Task) -> list[str]:
        """Each place where some version of Ansible looks for what it includes, the likeliest first."""
        role = [
            os.path.join(task.role_folder, each) for each in ("handlers" if task.is_handler else "tasks", "tasks", "")
        ]
        around = (each.get_path() or "" for each in (task.raw, *ancestors_of(task.raw)))
        near = [os.path.dirname(path.rpartition(":")[0]) for path in around if path]
        base = self._loader.get_basedir()
        return list(dict.fromkeys([*(role if task.role else []), *near, base, os.path.join(base, "tasks")]))

    def include_file(self, play: Play, task: Task, path: str, more: Mapping[str, object]) -> list[Block | Task]:
        from ansible.playbook.helpers import load_list_of_blocks

        if not hasattr(task.raw, "build_parent_block"):
            return []  # An `include` where Ansible no longer has it, which has been noted.
        written, parent = self.load(path), _copy_with(task, more)
        parent.args["_raw_params"] = path
        with self._noting(None, f"{path}:1"):
            if not isinstance(written or [], list):
                raise AnsibleError("An included file must hold a list of tasks.")
            blocks = load_list_of_blocks(
                written,
                play=play.raw,
                parent_block=parent.build_parent_block(),
                role=task.raw._role,
                use_handlers=task.is_handler,
                loader=self._loader,
                variable_manager=self._manager,
            )
            return _blocks(blocks) if task.is_handler else self._selected(play, blocks)
        return []

    def include_role(
        self, play: Play, task: Task, given: Mapping[str, object], more: Mapping[str, object]
    ) -> list[Block | Task]:
        copy = _copy_with(task, more)
        copy._role_name = given.get("name", given.get("role"))
        copy._from_files = {name.removesuffix("_from"): each for name, each in given.items() if name.endswith("_from")}
        for name in ("public", "allow_duplicates", "rolespec_validate"):
            setattr(copy, name, is_true(given.get(name, name != "public")))
        with self._noting({"include_role": copy._role_name}, task.path):
            blocks, _ = copy.get_block_list(play=play.raw, variable_manager=self._manager, loader=self._loader)
            return self._selected(play, blocks)
        return []

    def use_of_role(self, play: Play, task: Task) -> object:
        """The same for the tasks of each use of a role that Ansible takes as the same. None outside a role."""
        role = task.raw._role
        if role is None or task.is_handler:
            return None
        return id(getattr(play.raw, "_get_cached_role", lambda same: same)(role))

    def empty_roles(self, play: Play) -> list[str]:
        """Such as a submodule that is not checked out."""
        roles = (each for role in play.raw.roles for each in (role, *role.get_all_dependencies()))
        return [str(role.get_name()) for role in roles if not os.listdir(role._role_path)]


def _copy_with(task: Task, more: Mapping[str, object]) -> Any:
    copy = task.raw.copy(exclude_parent=True)
    copy._parent, copy.args, copy.vars = task.raw._parent, dict(task.raw.args), {**task.raw.vars, **more}
    return copy
