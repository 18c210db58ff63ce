"""Evaluates a task's texts on a host with Ansible's own templating."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable, Mapping

from ..internals import jinja_hooks, templating
from ..internals.jinja_rewrite import Rewriter
from ..internals.origins import place_of
from ..internals.tasks import Task, listed
from ..internals.templating import OMITTED, Templating, message_of
from ..source.code import plugin_of
from . import limits
from .callable import check_lookup, refusal_of
from .hooks import FAILED, Evaluation, Fault, Hooks
from .names import HostNames
from .placeholders import CLOSE, OPEN, Abandoned, Unknown, placeholder, unknown_in, unknown_within

# A library that is not installed here may be where the playbook is deployed from.
OF_THIS_MACHINE = re.compile(r"You need to install|Failed to import|No module named|requires the .*(library|package)")
NOT_FOUND = re.compile(r"could not locate file|Unable to access the file|not be found|No file was found|not found in")


class Evaluator:
    def __init__(self, engine: Templating, hooks: Hooks, rewriter: type[Rewriter] = Rewriter) -> None:
        self._engine, self._hooks = engine, hooks
        self._endless: set[str] = set()
        self._candidates: list[list[str]] = []
        jinja_hooks.hook_jinja(self._hooks, lambda template: rewriter(template, refusal_of))
        jinja_hooks.hook_hostvars(self._hooks)
        jinja_hooks.hook_lookups(self._before_lookup)
        limits.watch_time()

    def value(self, written: object, names: HostNames, place: str | None = None) -> object:
        """Each text in it is rendered apart, so that one that is unknown or wrong hides nothing of the others."""
        place = place_of(written) or place
        if isinstance(written, Mapping):
            pairs = ((key, self.value(each, names, place_of(key) or place)) for key, each in written.items())
            return {key: each for key, each in pairs if each is not OMITTED}
        if isinstance(written, (list, tuple)):
            return [each for each in (self.value(item, names, place) for item in written) if each is not OMITTED]
        if isinstance(written, str) and "{" not in written:
            return written
        if not isinstance(written, str) and "Encrypted" not in type(written).__name__:
            return written
        return self._run(
            Evaluation(names, place), names, str(written), lambda: self._engine.value(written, names.variables)
        )

    def condition(self, written: object, names: HostNames, place: str | None) -> bool | str:
        """Placeholders if it is not known."""
        evaluation = Evaluation(names, place_of(written) or place)
        value = self._run(evaluation, names, str(written), lambda: self._engine.condition(written, names.variables))
        return FAILED if evaluation.faults else "".join(evaluation.unknowns) or unknown_in(value) or bool(value)

    def file(self, path: str, options: Mapping[str, object], names: HostNames) -> object:
        variables = {
            **templating.with_managed_text(names.variables, placeholder("lookup", "ansible_managed")),
            **{f"template_{name}": placeholder("lookup", "") for name in ("host", "uid", "run_date", "mtime")},
            **{
                "template_path": options.get("src"),
                "template_fullpath": path,
                "template_destpath": options.get("dest"),
            },
        }
        return self._run(
            Evaluation(names, f"{path}:1"), names, path, lambda: self._engine.file(path, options, variables)
        )

    def items(self, task: Task, names: HostNames) -> object:
        """Those of its loop: a list, unless they are not known or the loop is wrong."""
        written, lookup = task.keyword("loop"), str(task.keyword("loop_with") or "")
        if lookup.endswith("first_found"):
            return self._first_found(task, names)
        terms = self.value(written, names, task.path)
        if not lookup or unknown_in(terms):
            return terms
        evaluation = Evaluation(names, place_of(written) or task.path)
        given = listed(templating.as_result(terms)) if terms is not None else [None]
        return self._run(evaluation, names, "", lambda: self._engine.with_lookup(task, given, names.variables))

    def _first_found(self, task: Task, names: HostNames) -> object:
        """In a loop it passes over names that are undefined, and looks in the folder that suits the task."""
        faults = len(names.faults)
        terms = listed(self.value(task.keyword("loop"), names, task.path))
        del names.faults[faults:]
        folder = next((f"{each}s" for each in ("template", "var") if each in task.action), "files")
        tried = [name for name in _names_in(terms) if FAILED not in name]
        for at, name in enumerate(tried):
            if unknown_in(name):
                return [self._one_of(tried[at:], name)]
            if found := self._engine.find(names.search_path, folder, name):
                return [found]
        # How the versions of Ansible take `skip` and look further differs.
        return placeholder("lookup", "first_found")

    def _one_of(self, names: list[str], unknown: str) -> str:
        self._candidates.append(names)
        return re.sub(f"(\\|.*)?{CLOSE}", f" #{len(self._candidates)}{CLOSE}", unknown_in(unknown))

    def candidates_for(self, name: str) -> list[str]:
        """The names that a file could have. A placeholder from `first_found` stands for several."""
        found = re.fullmatch(f"{OPEN}[^{CLOSE}]* #(\\d+)(\\|.*)?{CLOSE}", name)
        return self._candidates[int(found[1]) - 1] if found else [name]

    def _before_lookup(self, name: str, terms: list[object], variables: Mapping[str, object]) -> None:
        now, short = self._hooks.current, name.split(".")[-1]
        if name in ("password", "ansible.builtin.password") and not terms and not plugin_of("lookup", name).is_own:
            return  # It is refused once its terms are known, which name the file that it would write.
        names = now.names if now and isinstance(now.names, HostNames) else None
        texts = _names_in(terms) if short == "first_found" else (each for each in terms if isinstance(each, str))
        stand_ins = [names.stand_in_for_term(short, text) for text in texts] if names else []
        check_lookup(name, terms, variables)
        if short == "first_found" and (unknown := unknown_within(terms)):
            raise Unknown(self._one_of(list(_names_in(terms)), unknown))
        if stand_in := next(filter(None, stand_ins), ""):
            raise Unknown(stand_in)

    def _run(self, evaluation: Evaluation, names: HostNames, text: str, work: Callable[[], object]) -> object:
        self._hooks.start(evaluation)
        try:
            with limits.within_time():
                value = limits.PAST_THE_LIMIT if text in self._endless else work()
        except (Abandoned, Unknown) as stop:
            value = stop.args[0]
        except limits.OutOfTime:
            value = limits.PAST_THE_LIMIT
        except Exception as error:
            value = self._failed(evaluation, error)
        finally:
            self._hooks.start(None)
        faults = [each for each in evaluation.faults if "MemoryError" not in each.message]
        if value == limits.PAST_THE_LIMIT or len(faults) < len(evaluation.faults):
            self._endless.update(filter(None, [text]))
            value = limits.PAST_THE_LIMIT
        names.note(value, *evaluation.unknowns)
        for fault in faults:
            if OF_THIS_MACHINE.search(fault.message) or (fault.word and not templating.fails_on_undefined()):
                names.note(placeholder("lookup", fault.word or "a missing library"))
            elif OPEN not in fault.message:
                names.add_fault(fault)
        return value

    def _failed(self, evaluation: Evaluation, error: Exception) -> str:
        """An error that no statement raised. If a placeholder could be its cause, it is none."""
        message, line = message_of(error), templating.syntax_error_line(error)
        if line is not None:
            evaluation.faults.append(Fault(message, self._hooks.last_place, line))
        elif suspect := evaluation.suspect_for(message):
            evaluation.faults.append(suspect._replace(message=message))
        elif evaluation.unknowns and not NOT_FOUND.search(message):
            return evaluation.unknowns[0]
        elif not evaluation.faults:
            evaluation.faults.append(Fault(message, *self._hooks.last_statement))
        return FAILED


def _names_in(terms: Iterable[object]) -> Iterable[str]:
    """The files that `first_found` tries, in their order."""
    for term in terms:
        if isinstance(term, Mapping):
            files, paths = (list(_names_in(listed(term.get(key)))) for key in ("files", "paths"))
            yield from (os.path.join(path, name) for path in paths or [""] for name in files)
        elif isinstance(term, (list, tuple)):
            yield from _names_in(term)
        elif isinstance(term, str):
            yield term
