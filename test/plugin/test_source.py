"""What the reader finds. One start of Ansible reads one project, with a task for each question."""

import json
import os
import subprocess
from pathlib import Path

import pytest

CALLBACKS = Path(__file__).parents[2] / "src/callback"
SITE = """
- hosts: all
  gather_facts: false
  vars: {used: "{{ inner }}", inner: 1, spare: 2, shadowed: "{{ spare }}", kind: one, namespace: shop, restarted: false}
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
    - {name: may fail, set_fact: {used: "{{ ansible_lsb.id }}"}, ignore_errors: true}
    - {name: after a fact that may fail, raw: "echo {{ used }}"}
    - {name: gathering, own_facts: {}}
    - {name: after a module's fact, raw: "true", when: flavour == 'found'}
    - {name: command, raw: "{{ lookup('pipe', 'touch ran') }}", when: "lookup('pipe', 'touch ran') == ''"}
    - {name: command in a name, include_tasks: "{{ lookup('lines', 'touch ran') }}-tasks.yml"}
    - {name: delegated, raw: "true", delegate_to: b, loop: "{{ query('pipe', 'touch ran') }}"}
    - {name: new password, copy: {src: "{{ lookup('password', 'ran') }}-key", dest: /nowhere}}
  handlers:
    - {name: Restart, set_fact: {restarted: true}}
"""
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
    "files/other": "",
    "files/tree/leaf": "",
}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    for name, text in FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    (folder / "files/tree/again").symlink_to(".")
    (folder / "files/tree/itself").symlink_to("itself")
    return folder


@pytest.fixture(scope="module")
def source(project, tmp_path_factory):
    events = tmp_path_factory.mktemp("run") / "events"
    events.touch()
    settings = {name: [] for name in ("inlineFiles", "playbooks", "limit", "leaveOut", "required")}
    settings |= dict.fromkeys(["pinsHostKeys", "ownPython", "sharded"], False)
    settings |= {
        "env": {},
        "sshWrapper": "",
        "vaultFeed": None,
        "watchesStores": False,
        "secretLookups": [],
        "previews": None,
        "narrowed": None,
    }
    settings["readSource"] = {"folders": [[str(project), "(workspace)"]], "commits": [], "secrets": [], "answers": {}}
    Path(f"{events}.settings").write_text(json.dumps(settings))
    env = {"PLAYBOOK_ACTION_EVENTS": str(events), "ANSIBLE_CALLBACK_PLUGINS": str(CALLBACKS)}
    subprocess.run(
        ["ansible-playbook", "--check", "--connection=local", "-i", "hosts.ini", "site.yml"],
        cwd=project,
        env={**os.environ, **env, "PYTHONDONTWRITEBYTECODE": "1"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        check=False,
    )
    (event,) = [each for each in map(json.loads, events.read_text().splitlines()) if each["event"] == "source"]
    return event


def readings_of(source, name):
    (task,) = [task for task in source["tasks"] if task["written"] == name]
    return task["readings"]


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
        ("delegated", {"the delegate's address"}, {"ansible_delegated_vars"}),
        ("after a handler", {"restarted"}, set()),
        ("after a module's fact", {"own_facts.py"}, set()),
    ],
)
def test_what_a_task_reads(source, task, wanted, unwanted):
    reads = [source["reads"][number] for reading in readings_of(source, task) for number in reading["reads"]]
    names = {read["name"] or Path(read["file"]).name for read in reads}
    assert wanted <= names
    assert not unwanted & names


def test_a_task_that_the_source_switches_off_has_no_reading(source):
    assert readings_of(source, "switched off") == []


def test_every_task_could_be_read(source):
    assert [task["written"] for task in source["tasks"] if any(each["unknown"] for each in task["readings"])] == []


def test_no_lookup_with_a_side_effect_runs(source, project):
    assert all(reading["runsCommand"] for reading in readings_of(source, "command"))
    assert not list(project.rglob("ran"))
