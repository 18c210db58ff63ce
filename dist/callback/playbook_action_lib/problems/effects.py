"""What a task leaves for later ones: variables, facts, hosts and groups, and files on the runner."""

from __future__ import annotations

import os
from collections.abc import Mapping

from ..internals.rehearsal import Rehearsal
from ..internals.tasks import listed
from ..internals.templating import as_result
from ..internals.vault import LOCKED
from ..preview.names import HostNames
from ..preview.placeholders import placeholder, unknown_in, unknown_within
from ..preview.shown import runs_command, short_name
from ..source import harmless
from ..source.code import changes_no_host, plugin_of
from . import files
from .hosts import Hosts
from .visit import Turn, Visit

THE_RUNNER = ("localhost", "127.0.0.1", "::1")
FACTS_BESIDE_ANSIBLES = {"facter_*", "ohai_*", "module_setup", "gather_subset", "discovered_interpreter_*"}


class Effects:
    def __init__(self, ansible: Rehearsal, hosts: Hosts) -> None:
        self._ansible, self._hosts = ansible, hosts

    def of(self, visit: Visit, turn: Turn, targets: list[str]) -> None:
        """`targets` are the hosts that get what it sets."""
        task, given = visit.task, turn.arguments
        delegate = visit.value(task.keyword("delegate_to")) if task.keyword("delegate_to") else ""
        if delegate and task.keyword("delegate_facts"):
            targets = list(self._hosts.run.hosts) if unknown_in(delegate) else [str(delegate)]
        is_certain = turn.runs and not (unknown_in(delegate) and task.keyword("delegate_facts"))
        with self._hosts.perhaps([] if is_certain else targets):
            if task.action == "set_fact":
                self._set_facts(visit, given, targets)
            elif task.action == "include_vars":
                self._include_variables(visit, given, targets)
        if task.action in ("add_host", "group_by"):
            self._change_inventory(visit, given)
        self._note_facts(visit, targets)
        self._note_files(visit, given, str(delegate))

    def gather(self, host: str) -> None:
        self._hosts.state_of(host).gather_facts()
        self._hosts.state_of(host).may_have.update(FACTS_BESIDE_ANSIBLES)

    def _set_facts(self, visit: Visit, given: Mapping[str, object], targets: list[str]) -> None:
        values = {str(visit.value(name)): value for name, value in given.items() if name != "cacheable"}
        # All of its arguments can be one template.
        for whole in (values.get("args"), values.get("cmd")):
            values.update(whole if isinstance(whole, Mapping) else {})
        self._hosts.open(targets if (unknown := unknown_within([*values, values.get("args")])) else [], unknown)
        self._hosts.note_choices(visit.names, targets, visit.deciding, {k: as_result(v) for k, v in values.items()})
        for host in targets:
            self._hosts.set_values(host, values)
        visit.names.add_variables(values)

    def _include_variables(self, visit: Visit, given: Mapping[str, object], targets: list[str]) -> None:
        option = next((each for each in ("file", "cmd", "dir") if each in given), "")
        name, folders = str(given.get(option, "")).strip(), files.folders_for(visit.names.search_path, "vars")

        def include_some(names: list[str]) -> None:
            self.include_some(visit.names, names, given.get("name"), targets, visit.deciding)

        if not option:
            return None
        if option == "dir":
            any_name = placeholder("lookup", name)
            names = [f"{name}/{any_name}", f"{name}/{any_name}/{any_name}", f"{name}/{any_name}/{any_name}/{any_name}"]
            return include_some(names)
        if unknown_in(name):
            return include_some(visit.evaluator.candidates_for(name))
        path = self._ansible.templating.find(visit.names.search_path, "vars", name)
        if self._hosts.run.files.may_differ(name, visit.names.search_path):
            self._hosts.open(targets, placeholder("lookup", name))
            return include_some([name])
        if not path:
            mistake = files.missing("variables file", name, visit.place_of(option), folders)
            visit.report_missing(mistake, option)
            return self._hosts.open([] if visit.is_handled else targets, placeholder("lookup", name))
        loaded = self._ansible.load(path)
        values = dict(loaded) if isinstance(loaded, Mapping) else {}
        with self._hosts.perhaps(
            targets if "hash_behaviour" in given or ("name" in given and LOCKED in str(list(values))) else []
        ):
            values = {str(given["name"]): values} if given.get("name") else values
            self._hosts.note_choices(visit.names, targets, [visit.deciding, given.get("hash_behaviour")], values)
            for host in targets:
                self._hosts.set_variables(host, values)

    def include_some(
        self, seen: HostNames, names: list[str], under: object, targets: list[str], deciding: object
    ) -> None:
        """For a file that is not known, each name of each file that it could be becomes unknown."""
        paths = files.existing(names, files.folders_for(seen.search_path, "vars"))
        loaded = [self._ansible.load(path) for path in paths]
        self._ansible.take_errors()
        found = [str(name) for each in loaded if isinstance(each, Mapping) for name in each]
        is_open = not paths or any(name.startswith(LOCKED) for name in found)
        self._hosts.open(targets if is_open and not under else [], unknown_within(names))
        by_file = [(os.path.basename(path), each) for path, each in zip(paths, loaded) if isinstance(each, Mapping)]
        choices = {name: [[file, each.get(name, "not set")] for file, each in by_file] for name in found}
        deciding = [deciding, names, placeholder("result", "") if is_open else None]
        self._hosts.note_choices(seen, targets, deciding, {str(under): choices} if under else choices)
        for host in targets:
            self._hosts.set_unknown(host, [str(under)] if under else found)

    def _change_inventory(self, visit: Visit, given: Mapping[str, object]) -> None:
        is_new = visit.task.action == "add_host"
        host = (
            next((given[each] for each in ("name", "hostname", "host") if each in given), "")
            if is_new
            else visit.names.host
        )
        groups = next((given[each] for each in ("groups", "groupname", "group", "key") if each in given), [])
        if (
            visit.is_sure
            and not unknown_within([host, groups])
            and not visit.names.read_overridable
            and "parents" not in given
        ):
            names = [each.strip().replace(" ", "-") for group in listed(groups) for each in str(group).split(",")]
            self._ansible.add_to_inventory(str(host), names, given if is_new else {})
            return self._hosts.forget()
        unknown = unknown_within([host, groups]) or placeholder("result", "groups")
        self._hosts.run.lose_inventory(unknown)
        # A group brings its variables.
        self._hosts.open(
            [] if unknown_in(host) or (is_new and host not in self._hosts.run.hosts) else [str(host)], unknown
        )

    def _note_facts(self, visit: Visit, targets: list[str]) -> None:
        task = visit.task
        name, is_computed = task.action.split(".")[-1], "{" in task.action
        plugins = [plugin_of(kind, task.full_action, task.collections) for kind in ("module", "action")]
        for host in targets:
            if name in ("setup", "gather_facts") or is_computed:
                self.gather(host)
            self._hosts.state_of(host).may_have.update(harmless.FACTS_OF_MODULES.get(name, ()))
        if is_computed or any(each.fact_words for each in plugins):
            self._hosts.open(targets, placeholder("fact", f"those of {task.action}"))

    def _note_files(self, visit: Visit, given: Mapping[str, object], delegate: str) -> None:
        task, variables = visit.task, visit.names.variables
        is_the_runner = (delegate or visit.names.host) in THE_RUNNER or task.keyword("connection") == "local"
        is_local = is_the_runner or bool(unknown_in(delegate)) or variables.get("ansible_connection") == "local"
        action = short_name(task.action)
        if (is_local or action in ("fetch", "synchronize")) and not changes_no_host(task.full_action, task.collections):
            is_opaque = runs_command(action) or action in ("make", "git", "unarchive", "fetch", "synchronize")
            written = [
                str(value)
                for name, value in given.items()
                if name not in ("src", "content") and isinstance(value, (str, list))
            ]
            self._hosts.run.files.note_written(" ".join(written), is_opaque)
