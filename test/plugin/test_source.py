"""What the reader finds. One start of Ansible reads one project, with a task for each question."""

from pathlib import Path

import pytest
from reading import Source

SITE = """
- hosts: all
  gather_facts: false
  vars: {used: "{{ inner }}", inner: 1, spare: 2, shadowed: "{{ spare }}", kind: one, namespace: shop, restarted: false}
  vars_files: ["{{ kind }}-vars.yml"]
  roles: [declaring, silent]
  pre_tasks:
    - {name: notifying, raw: "true", notify: Restart}
  tasks:
    - {name: chain, raw: "echo {{ used }}"}
    - {name: shadowing, raw: "echo {{ shadowed }}", vars: {shadowed: "{{ inner }}"}}
    - {name: reserved name, raw: "echo {{ namespace }}"}
    - {name: other host, raw: "echo {{ hostvars.b.port }}"}
    - {name: asks another host, raw: "echo {{ 'port' in hostvars.b }}"}
    - {name: decided file, template: {src: "{{ kind }}.j2", dest: /nowhere}}
    - {name: undecided file, copy: {src: "os-{{ ansible_os_family }}", dest: /nowhere}}
    - {name: set in a branch, template: {src: branch.j2, dest: /nowhere}}
    - {name: included twice, template: {src: twice.j2, dest: /nowhere}}
    - {name: includes itself, template: {src: self.j2, dest: /nowhere}}
    - name: other delimiters
      raw: "{{ lookup('template', 'odd.j2', variable_start_string='<<', variable_end_string='>>') }}"
    - {name: looping links, copy: {src: tree/, dest: /nowhere}}
    - {name: switched off, raw: "true", when: kind == 'two'}
    - {name: after a handler, raw: "true", when: restarted}
    - {name: tree, template: {src: "{{ item.src }}", dest: /nowhere}, loop: "{{ query('a.b.filetree', 'conf') }}"}
    - {name: may fail, set_fact: {again: "{{ ansible_lsb.id }}"}, ignore_errors: true}
    - {name: after a fact that may fail, raw: "echo {{ again }}", vars: {again: "{{ inner }}"}}
    - {name: gathering, own_facts: {}}
    - {name: after a module's fact, raw: "true", when: flavour == 'found'}
    - {name: command, raw: "{{ lookup('pipe', 'touch ran') }}", when: "lookup('pipe', 'touch ran') == ''"}
    - {name: delegated, raw: "true", delegate_to: b, loop: "{{ query('pipe', 'touch ran') }}"}
    - {name: declared, raw: "true", delegate_to: localhost, vars: {playbook_action_reads: [files/os-D*]}}
    - {name: misspelt, raw: "true", delegate_to: localhost, vars: {playbook_action_reads: [files/so-*]}}
    - {name: remote source, copy: {src: "{{ found.path }}", dest: /nowhere, remote_src: true}}
    - {name: look, stat: {path: /somewhere}, register: found}
    - {name: any file, copy: {src: "{{ found.path }}", dest: /nowhere}}
    - {name: literal names, raw: "echo {{ lookup('vars', item.name) }}", loop: [{name: inner}]}
    - {name: any name, raw: "echo {{ lookup('vars', found.name) }}"}
    - {name: optional, template: {src: "{{ item.src | default('two.j2') }}", dest: /nowhere}, loop: [{}, one]}
    - {name: nested moustaches, raw: "echo {{ lookup('file', 'os-{{ system }}') }}", vars: {system: Debian}}
    - {name: changed list, raw: "{% set l = [] %}{{ l.append('inner') }}{{ lookup('vars', l[0]) }}"}
    - {name: harmless filter, raw: "{{ 1 | twice }}"}
    - {name: opening filter, raw: "{{ 1 | opened }}"}
    - {name: filter beside an opening one, raw: "{{ 1 | shout }}"}
    - {name: filter with an opening helper, raw: "{{ 1 | asked }}"}
    - {name: filter with an opened constant, raw: "{{ 1 | versioned }}"}
    - {name: another host's file, include_tasks: "for-{{ inventory_hostname }}.yml"}
    - {name: role for another system, include_role: {name: not.installed}}
    - {name: through its own vars, copy: {src: "{{ it }}", dest: /nowhere}, vars: {it: "os-{{ 'Debian' }}"}}
    - {name: over a mapping, template: {src: "{{ item.value }}", dest: /x}, with_dict: "{{ {'a': kind ~ '.j2'} }}"}
    - {name: older remote source, unarchive: {src: "{{ found.path }}", dest: /nowhere, copy: false}}
    - {name: from a named file, raw: "echo {{ loaded }}"}
    - {name: with_items, raw: "echo {{ hostvars[item].port }}", with_items: "{{ groups.all }}"}
    - {name: extracted, raw: "echo {{ groups.all | map('extract', hostvars) | map(attribute='port') }}"}
    - {name: alias, raw: "{% for h in groups.all %}{% set it = hostvars[h] %}{{ it.port }}{% endfor %}"}
    - {name: escapes, copy: {src: "{{ 'os-Debian.x' | regex_replace('(.*)\\\\.x', '\\\\1') }}", dest: /nowhere}}
    - {name: old files, find: {paths: /etc/app.d}, register: old}
    - {name: purge, file: {path: "{{ item.path }}", state: absent}, loop: "{{ old.files }}"}
    - {name: preflight, assert: {that: kind}}
    - {name: loading, include_vars: one-vars.yml, register: file}
    - {name: result of loading, raw: "echo {{ file.ansible_facts.loaded }}"}
    - {name: beside its template, template: {src: beside.j2, dest: /nowhere}}
    - {name: nested, copy: {src: "os-{{ item[0] }}", dest: /nowhere}, with_nested: [[Debian], [1]]}
    - {name: indexed, copy: {src: "os-{{ item.1 }}", dest: /nowhere}, with_indexed_items: [Debian]}
    - {name: stamp, set_fact: {stamp: "{{ now() }}"}}
    - {name: release, raw: "mkdir {{ stamp }}"}
    - {name: dated, raw: "mkdir {{ ansible_facts.date_time.epoch }}"}
    - {name: new password, copy: {src: "{{ lookup('password', 'ran') }}-key", dest: /nowhere}}
  handlers:
    - {name: Restart, set_fact: {restarted: true}}
- hosts: 127.0.0.1
  tasks:
    - {name: staged, include_vars: /nowhere/staged.yml}
    - {name: command in a name, include_tasks: "{{ lookup('lines', 'touch ran') }}-tasks.yml"}
"""
SEVERAL_FILTERS = """import re, string
import subprocess
VERSION = open(__file__).read()
def capitals(text): return re.sub("a", "A", text)
def shout(text): return capitals(text)
def run(text): return subprocess.check_output(text)
def asked(text): return run(text)
def versioned(text): return text + VERSION
class FilterModule:
    def filters(self): return {"shout": shout, "asked": asked, "versioned": versioned}
"""
FILTER = "class FilterModule:\n    def filters(self):\n        return {'%s': lambda x: %s}\n"
FILES = {
    "site.yml": SITE,
    "hosts.ini": "a\nb port=80\n[all:vars]\nflavour=default\n",
    "library/own_facts.py": "print({'ansible_facts': {'flavour': 'found'}})\n",
    "templates/one.j2": "{# {{ spare }} #}{% include 'part.j2' %}",
    "templates/two.j2": "",
    "templates/part.j2": "{{ inner }}",
    "templates/branch.j2": "{% set n = 'two' %}{% if a %}{% set n = 'part' %}{% endif %}{% include n ~ '.j2' %}",
    "templates/twice.j2": "{% for inner in [1] %}{% include 'part.j2' %}{% endfor %}{% include 'part.j2' %}",
    "templates/self.j2": "{% if a %}{% include 'self.j2' %}{% endif %}",
    "templates/odd.j2": "<< inner >>",
    "files/os-Debian": "",
    "files/os-RedHat": "",
    "files/conf/app": "{{ spare }}",
    "one-vars.yml": "loaded: 1\n",
    "templates/beside.j2": "{{ lookup('file', (template_fullpath | dirname) ~ '/two.j2') }}",
    "for-a.yml": "- {name: only on a, raw: 'true'}\n",
    "for-b.yml": "- {name: only on b, raw: 'true'}\n",
    "filter_plugins/twice.py": FILTER % ("twice", "x * 2"),
    "filter_plugins/several.py": SEVERAL_FILTERS,
    "filter_plugins/opened.py": FILTER % ("opened", "open(x).read()"),
    "roles/declaring/defaults/main.yml": "playbook_action_reads: []\n",
    "roles/declaring/tasks/main.yml": "- {name: in a role that declares, raw: 'true', delegate_to: localhost}\n",
    "roles/silent/tasks/main.yml": "- {name: in another role, raw: 'true', delegate_to: localhost}\n",
    "files/other": "",
    "files/tree/leaf": "",
}


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    folder = tmp_path_factory.mktemp("source")
    (folder / "project/files/tree").mkdir(parents=True)
    (folder / "project/files/tree/again").symlink_to(".")
    (folder / "project/files/tree/itself").symlink_to("itself")
    return Source(folder, FILES)


@pytest.mark.parametrize(
    ("task", "wanted", "unwanted"),
    [
        ("chain", {"used", "inner"}, {"spare"}),
        ("shadowing", {"shadowed", "inner"}, {"spare"}),
        ("reserved name", {"namespace"}, set()),
        ("other host", {"hostvars[].port"}, set()),
        ("asks another host", {"hostvars[].port"}, {"hostvars[].*"}),
        ("decided file", {"kind", "one.j2", "part.j2", "inner"}, {"two.j2", "spare"}),
        ("undecided file", {"os-Debian", "os-RedHat"}, {"other"}),
        ("set in a branch", {"two.j2", "part.j2"}, set()),
        ("included twice", {"inner"}, set()),
        ("includes itself", {"self.j2"}, set()),
        ("other delimiters", {"inner"}, set()),
        ("looping links", {"tree"}, {"other"}),
        ("tree", {"conf", "spare"}, set()),
        ("after a fact that may fail", {"inner"}, set()),
        ("delegated", {"checkout"}, set()),
        ("switched off", {"kind"}, set()),
        ("declared", {"os-Debian"}, {"os-RedHat", "checkout"}),
        ("literal names", {"inner"}, {"spare"}),
        ("any name", {"inner", "spare"}, set()),
        ("optional", {"two.j2"}, {"one.j2"}),
        ("nested moustaches", {"system", "os-Debian"}, {"os-RedHat"}),
        ("through its own vars", {"os-Debian"}, {"os-RedHat"}),
        ("over a mapping", {"one.j2"}, {"two.j2"}),
        ("from a named file", {"loaded", "kind"}, set()),
        ("with_items", {"hostvars[].port"}, set()),
        ("extracted", {"hostvars[].port"}, {"hostvars[].flavour"}),
        ("alias", {"hostvars[].port"}, {"hostvars[].flavour"}),
        ("escapes", {"os-Debian"}, {"os-RedHat"}),
        ("beside its template", {"two.j2"}, {"one.j2"}),
        ("nested", {"os-Debian"}, {"os-RedHat"}),
        ("indexed", {"os-Debian"}, {"os-RedHat"}),
        ("changed list", {"inner"}, set()),
        ("harmless filter", {"twice.py"}, set()),
        ("filter beside an opening one", {"several.py"}, set()),
        ("after a handler", {"restarted"}, set()),
        ("after a module's fact", {"own_facts.py"}, set()),
    ],
)
def test_what_a_task_reads(source, task, wanted, unwanted):
    assert wanted <= source.names(task)
    assert not unwanted & source.names(task)


def test_only_these_get_a_wide_answer(source):
    wide = {task["written"]: source.wide(task["written"]) for task in source.event["tasks"] if not task["isStatic"]}
    assert {name: sorted(scopes) for name, scopes in wide.items() if scopes} == {
        "in another role": ["checkout"],
        "command": ["checkout"],
        "command in a name": ["checkout", "role", "variables"],
        "delegated": ["checkout"],
        "staged": ["checkout", "variables"],
        "misspelt": ["checkout"],
        "any file": ["checkout"],
        "any name": ["variables"],
        "changed list": ["variables"],
        "opening filter": ["checkout"],
        "filter with an opening helper": ["checkout"],
        "filter with an opened constant": ["checkout"],
    }


def test_a_host_gets_only_the_file_that_its_own_values_name(source):
    assert [bool(source.reads(task, host)) for task in ("only on a", "only on b") for host in "ab"] == [1, 0, 0, 1]


def test_a_path_from_a_result_is_among_that_result_s(source):
    assert "/etc/app.d/*" in source.task("purge")["readings"][0]["paths"]


def test_what_is_kept_around_roles(source):
    rules = {name: source.task(name)["skipping"]["runsWith"] for name in ("preflight", "notifying", "in another role")}
    assert rules == {"preflight": "run", "notifying": "play", "in another role": None}


def test_hosts_that_are_named_after_hosts_come_to_an_end(tmp_path):
    site = """
- hosts: all
  tasks:
    - {add_host: {name: "{{ inventory_hostname }}-vm", groups: vms}}
    - {add_host: {name: "{{ item }}-ipmi", groups: boards}, loop: "{{ groups.all }}"}
- {hosts: vms, tasks: [{raw: "true"}]}
- {hosts: boards, tasks: [{raw: "true"}]}
"""
    event = Source(tmp_path, {"site.yml": site, "hosts.ini": "a\n"}).event
    first, vms, boards = (event["hostLists"][play["hosts"]] for play in event["plays"])
    assert (first, vms, "a-ipmi" in boards) == (["a"], ["a-vm"], True)


def test_a_result_of_include_vars_holds_its_file(source):
    assert "one-vars.yml" in {Path(read["file"]).name for read in source.reads("result of loading")}


@pytest.mark.parametrize("named", ["localhost", "127.0.0.1"])
def test_the_runner_is_one_host_by_any_name(tmp_path, named):
    site = f"""
- {{hosts: {named}, tasks: [{{set_fact: {{release: 1}}}}]}}
- hosts: a
  tasks:
    - {{name: by name, raw: "{{{{ hostvars.localhost.release }}}}"}}
    - {{name: by address, raw: "{{{{ hostvars['127.0.0.1'].release }}}}"}}
"""
    source = Source(tmp_path, {"site.yml": site, "hosts.ini": "a\n"})
    assert source.event["hostLists"][source.event["plays"][0]["hosts"]] == [named]
    assert "hostvars[].release" in source.names("by name") & source.names("by address")


def test_a_value_that_is_new_in_each_run_ties_its_readers_together(source):
    (reading,) = source.task("release")["readings"]
    assert "stamp" in [source.event["tasks"][number]["written"] for number in reading["follows"]]
    assert source.task("dated")["readings"][0]["paths"] == ["(the time of the run)"]


@pytest.mark.parametrize(
    ("around", "rule"),
    [
        ("pre_tasks: [raw: stop]", "play"),
        ("pre_tasks: [raw: stop], post_tasks: [raw: start]", None),
        ("pre_tasks: [debug: {}]", None),
    ],
)
def test_a_play_s_tasks_are_kept_if_nothing_else_could_undo_its_pre_tasks(tmp_path, around, rule):
    files = {"site.yml": f"- {{hosts: a, {around}, tasks: [{{name: own, raw: start}}]}}", "hosts.ini": "a\n"}
    assert Source(tmp_path, files).task("own")["skipping"]["runsWith"] == rule


def test_every_task_could_be_read(source):
    tasks = source.event["tasks"]
    assert [task["written"] for task in tasks if any(each["unknown"] for each in task["readings"])] == []


def test_no_lookup_runs(source):
    assert all(reading["runsCommand"] for reading in source.task("command")["readings"])
    assert not list(source.project.rglob("ran"))
