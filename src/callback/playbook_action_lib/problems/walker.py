"""Takes the hosts through each play, task by task, as the linear strategy would."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from ..internals import keywords
from ..internals.executor import Executor
from ..internals.handlers import Handlers
from ..internals.plays import Play
from ..internals.rehearsal import Rehearsal
from ..internals.tasks import Task, listed
from ..preview import limits
from ..preview.evaluator import Evaluator
from ..preview.placeholders import placeholder, unknown_within
from . import checks, load_errors
from .effects import Effects
from .findings import Findings
from .hosts import Hosts
from .includes import Included, Steps, included_by
from .visit import Reach, Turn, Visit

Reached = dict[str, Reach]
MAX_DEPTH = 30
SKIPPED = {
    "changed": False,
    "failed": False,
    "skipped": True,
    "skip_reason": "Conditional result was False",
    "false_condition": "",
}
UNSURE = Reach(is_sure=False)


class Walker:
    def __init__(
        self, executor: Executor, ansible: Rehearsal, evaluator: Evaluator, hosts: Hosts, progress: Callable[[], None]
    ) -> None:
        self._executor, self._ansible, self._progress = executor, ansible, progress
        self._evaluator, self.findings = evaluator, Findings()
        self._hosts = hosts
        # The hosts on which some task may not have been found.
        self.lost: set[str] = set()
        self._effects = Effects(ansible, self._hosts)
        self._including: list[str] = []

    def walk(self) -> None:
        position = 0
        for playbook in self._ansible.playbooks:
            position = self.walk_playbook(playbook, position)

    def walk_playbook(self, playbook: str, position: int) -> int:
        """From the position of its first play to that of the next playbook's."""
        # Ansible loads a playbook whole, so what is missing there is missing for all of its plays.
        self._missing = ""
        for play in self._ansible.plays_in(playbook):
            self.findings.start_play(position, play.name)
            self._report_load_errors(None, {}, is_static=True)
            self.walk_play(play, position)
            position += 1
        self._report_load_errors(None, {}, is_static=True)
        return position

    def _report_load_errors(self, task: Task | None, reached: Reached, is_static: bool = False) -> None:
        for error in self._ansible.take_errors():
            unknown = load_errors.unknown_behind(error)
            self.findings.note_unknown([unknown])
            if unknown and is_static:
                self.findings.note_open_play()
            if not unknown and is_static:
                self.findings.add(load_errors.mistake_in(error), None, [], True)
            for host, reach in () if unknown else reached.items():
                mistake = load_errors.mistake_in(error)
                may_be_made = mistake.kind == "file" and self._hosts.run.files.may_be_any
                self.findings.add(mistake, task, [host], reach.is_sure and not reach.is_guarded and not may_be_made)
            if load_errors.hides_names(error):
                self._may_lack_handlers = True
                self.lost.update(reached)
                self._hosts.open(reached, unknown or placeholder("problem", ""))
                self._missing = self._missing or (unknown or placeholder("problem", "")) * is_static

    def walk_play(self, play: Play, position: int) -> None:
        self._play, self._may_lack_handlers = play, bool(self._missing)
        self._hosts.forget()
        self._hosts.run.start_play(is_free=not keywords.is_lockstep(play))
        keywords.answer_prompts(play, lambda name: placeholder("result", name))
        knows_hosts = "{" not in play.written_hosts or self._knows_hosts(play)
        self._drop_unknown_keywords(play)
        batches = self._ansible.start(play)
        if not knows_hosts:
            self._ansible.take_errors()
            self.findings.note_open_play()
        self._report_load_errors(None, {}, is_static=True)
        self._handlers, self._steps = Handlers(play, self._executor), self._ansible.tasks_of(play)
        self._loaded: dict[str, Steps] = {}
        self._ended, self._may_have_ended = set[str](), set[str]()
        self._in_play = [host for batch in batches for host in batch]
        missing = self._missing or "".join(placeholder("galaxy", name) for name in self._ansible.empty_roles(play)[:1])
        self._may_lack_handlers |= bool(missing)
        # With groups that are not known, a host may be left out of the play.
        may_leave_out = self._hosts.run.inventory and "!" in str(play.hosts)
        is_sure = knows_hosts and not may_leave_out and not self._executor.unreached_start()
        for batch in batches:
            self._hosts.open(batch if missing else [], missing)
            self.lost.update(batch if missing else [])
            self.walk_batch(batch, Reach(is_sure))

    def _knows_hosts(self, play: Play) -> bool:
        """A pattern that cannot be rendered here is often given to the deployment alone, in `extra_vars`."""
        names = self._hosts.names_for(play, None, "localhost")
        pattern = self._evaluator.value(play.hosts, names, play.path)
        self.findings.note_unknown([unknown_within(pattern)])
        return not unknown_within(pattern) or bool(names.faults)

    def _drop_unknown_keywords(self, play: Play) -> None:
        """Ansible would not start the play with a placeholder for one."""
        for name, written in keywords.templated_keywords_of(play).items():
            names = self._hosts.names_for(play, None, "localhost")
            if (unknown := unknown_within(self._evaluator.value(written, names, play.path))) and names.unknowns:
                self.findings.note_unknown([unknown])
                keywords.reset_keyword(play, name)

    def walk_batch(self, batch: list[str], reach: Reach) -> None:
        self._ansible.start_batch(batch)
        self.findings.note_hosts(batch)
        self._hosts.forget()
        self._batch = batch
        self._notified: dict[str, Reached] = {}
        self._ended_roles: dict[str, set[str]] = {}
        # For a role that runs once: where it has run, and whether that is certain.
        self._done: dict[object, dict[str, bool]] = {}
        self._begun: dict[object, dict[str, bool]] = {}
        for host in batch if keywords.gathers_facts(self._play) else ():
            self._effects.gather(host)
        for entry in [each for each in keywords.variable_files_of(self._play) if "{" in str(each)]:
            for host in batch:
                self._note_variable_file(entry, host)
        self._walk(self._steps, dict.fromkeys(batch, reach))

    def _note_variable_file(self, entry: object, host: str) -> None:
        """Ansible passes over one whose name it cannot render, which in a run it could."""
        names = self._hosts.names_for(self._play, None, host)
        self._ansible.take_errors()
        found = self._evaluator.value(listed(entry), names, self._play.path)
        if unknown_within(found) and isinstance(found, list):
            self._effects.include_some(names, list(map(str, found)), None, [host], None)

    def _walk(self, steps: Steps, reached: Reached) -> None:
        for step in steps:
            if isinstance(step, Task):
                self._walk_task(step, reached)
            elif not step.rescue:
                self._walk([*step.tasks, *step.always], reached)
            else:
                with self._hosts.perhaps(reached):
                    self._walk(step.tasks, {host: each._replace(is_guarded=True) for host, each in reached.items()})
                with self._hosts.perhaps(reached):
                    self._walk(step.rescue, {host: each._replace(is_sure=False) for host, each in reached.items()})
                self._walk(step.always, reached)

    def _visits(self, task: Task, reached: Reached) -> Iterable[Visit]:
        role = self._ansible.use_of_role(self._play, task)
        done = {} if keywords.may_repeat_role(task) else self._done.get(role, {})
        ended = self._ended | self._ended_roles.get(task.role, set())
        hosts = [host for host in reached if host not in ended and not done.get(host)]
        takers = self._takers_of(task, hosts)
        for host in hosts[:1] if takers and task.runs_on_one_host and not task.meta else takers:
            is_sure = reached[host].is_sure and host not in self._may_have_ended and host not in done
            names = self._hosts.names_for(self._play, task, host)
            self._report_load_errors(None, {host: reached[host]})
            yield Visit(task, names, reached[host]._replace(is_sure=is_sure), self._evaluator, self.findings)

    def _takers_of(self, task: Task, hosts: list[str]) -> list[str]:
        return hosts

    def _walk_task(self, task: Task, reached: Reached) -> None:
        limits.limit_growth()
        self._progress()
        if task.meta:
            return self._walk_meta(task, reached)
        includes: dict[str, tuple[Callable[[], Steps], Reached, list[str]]] = {}
        role = self._ansible.use_of_role(self._play, task)
        for visit in self._visits(task, reached):
            host = visit.names.host
            targets = self._batch if task.run_once else [host]
            turns = []
            for position, turn in enumerate(visit.turns()):
                turns.append(turn)
                begun = self._begun.setdefault(role, {})
                begun[host] = begun.get(host, False) or visit.is_sure
                if task.is_include:
                    for key, load, choice in self._included_by(visit, turn):
                        _, hosts, unsure = includes.setdefault(f"{position} {key}", (load, {}, []))
                        undecided = (*visit.reach.undecided, *turn.undecided, *choice)
                        hosts[host] = visit.reach._replace(is_sure=visit.is_sure and not choice, undecided=undecided)
                        unsure += [host] * (bool(choice) or not turn.runs)
                else:
                    # Ansible hands what it sets to the whole batch, which may not have come this way.
                    with self._hosts.perhaps(each for each in targets if each not in reached):
                        self._take_turn(visit, turn, targets)
            self._register(visit, turns, targets)
            self.findings.count(visit.names.unknowns)
        for key, (load, hosts, unsure) in includes.items():
            self._include(task, key.partition(" ")[2], load, hosts, unsure)

    def _register(self, visit: Visit, turns: list[Turn], targets: list[str]) -> None:
        names = visit.task.registers
        for target in targets if names else ():
            if not turns and visit.is_surely_skipped and isinstance(visit.task.keyword("register"), str):
                self._hosts.note_choices(visit.names, [target], visit.deciding, dict.fromkeys(names, SKIPPED))
                self._hosts.set_values(target, dict.fromkeys(names, SKIPPED))
            else:
                self._hosts.set_results(target, {name: self._result_of(visit, name, turns) for name in names})

    def _take_turn(self, visit: Visit, turn: Turn, targets: list[str]) -> None:
        task = visit.task
        self._inspect(visit, turn)
        self._effects.of(visit, turn, targets)
        self._report_load_errors(task, {visit.names.host: visit.reach._replace(is_sure=visit.is_sure)})
        self._conclude(visit)

    def _inspect(self, visit: Visit, turn: Turn) -> None:
        checks.check_arguments(visit, turn.arguments)
        checks.check_file(visit, turn.arguments, self._ansible, self._hosts.run.files)
        checks.check_own_checks(visit, turn.arguments)

    def _result_of(self, visit: Visit, name: str, turns: list[Turn]) -> str:
        return placeholder("result", name)

    def _conclude(self, visit: Visit) -> None:
        task = visit.task
        if task.registers:
            visit.names.add_variables({name: placeholder("result", name) for name in task.registers})
        conditions = ("changed_when", "failed_when", "until") if task.action != "include_vars" else ()
        verdicts = {keyword: visit.holds(task.keyword(keyword)) for keyword in conditions}
        if task.keyword("notify") and verdicts.get("changed_when") is not False and checks.may_change(visit):
            # With a `changed_when` of its own, it may be meant to notify only now and then.
            is_sure = visit.is_sure and not task.conditions("changed_when")
            for uuid in checks.check_notify(visit, self._handlers, self._may_lack_handlers):
                hosts = self._notified.setdefault(uuid, {})
                hosts[visit.names.host] = Reach(is_sure or hosts.get(visit.names.host, UNSURE).is_sure)

    def _included_by(self, visit: Visit, turn: Turn) -> list[Included]:
        found, unknown = included_by(visit, turn, self._play, self._ansible, self._hosts.run.files)
        if unknown:
            self.lost.add(visit.names.host)
            self._may_lack_handlers |= visit.task.action == "include_role"
            self._hosts.open([visit.names.host], unknown)
        return found

    def _include(self, task: Task, key: str, load: Callable[[], Steps], reached: Reached, unsure: list[str]) -> None:
        what = key.partition(f" {task.uuid}")[0]
        # A file that includes itself until some result is right would never end here.
        if len(self._including) >= MAX_DEPTH or (
            what in self._including and not all(each.is_sure for each in reached.values())
        ):
            return
        steps = self._loaded.get(key) or load()
        self._report_load_errors(task, reached)
        if len(self._batch) < len(self._hosts.run.hosts):
            self._loaded[key] = steps
        self._including.append(what)
        self._hosts.forget()
        with self._hosts.perhaps(unsure):
            self._walk(steps, reached)
        self._including.pop()

    def _walk_meta(self, task: Task, reached: Reached) -> None:
        if task.meta == "role_complete":
            role = self._ansible.use_of_role(self._play, task)
            self._ended_roles.pop(task.role, None)
            return self._done.setdefault(role, {}).update(self._begun.get(role, {}) if role else {})
        if task.meta == "refresh_inventory":
            return self._hosts.run.lose_inventory(placeholder("result", "groups"))
        for visit in self._visits(task, reached) if task.is_written else ():
            turn, host = next(visit.turns(), None), visit.names.host
            if turn:
                self._inspect(visit, turn)
            hosts = {"end_play": self._in_play, "end_batch": self._batch}.get(str(task.meta), [host])
            if turn and str(task.meta).startswith("end_"):
                ended = self._ended_roles.setdefault(task.role, set()) if task.meta == "end_role" else self._ended
                (ended if turn.runs and visit.is_sure else self._may_have_ended).update(hosts)
                self._hosts.run.note_ending()
        if task.meta == "flush_handlers":
            self._flush(reached)

    def _flush(self, reached: Reached) -> None:
        for handler in self._handlers.in_running_order():
            notified = self._notified.get(handler.uuid, {})
            hosts = {host: notified.pop(host) for host in reached if host in notified}
            # Whether it was notified is not known.
            with self._hosts.perhaps(hosts):
                self._walk_task(
                    handler, {host: each._replace(is_guarded=reached[host].is_guarded) for host, each in hosts.items()}
                ) if hosts else None
