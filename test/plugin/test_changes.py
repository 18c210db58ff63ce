from types import SimpleNamespace

import pytest
from playbook_action_lib.internals.skipping import skip_key_of
from playbook_action_lib.plan.changes import change_of
from playbook_action_lib.plan.check_errors import CheckErrors
from playbook_action_lib.source.portable import Portable

NEW, UPGRADED, REMOVED = "NEW packages will be installed", "packages will be upgraded", "packages will be REMOVED"


@pytest.fixture
def task_of(load_play):
    return lambda written: next(each for each in load_play([{"name": "t", **written}]).tasks() if each.name == "t")


@pytest.fixture
def change(task_of):
    def make(diff, commit="a" * 40, host="web1"):
        result = SimpleNamespace(values={"diff": diff}, task=task_of({"copy": {"dest": "/etc/f"}}), host=host)
        return change_of(result, Portable({"folders": [], "commits": [commit], "secrets": []}).text, True)

    return make


@pytest.fixture
def lines(change):
    return lambda prepared: set(change({"prepared": prepared})["lines"])


def apt_says(lists):
    text = "".join(f"The following {what}:\n  {names}\n" for what, names in lists.items())
    return f"{text}0 upgraded, {len(text)} newly installed, 0 to remove and 0 not upgraded."


def test_the_time_in_a_diffs_header_is_left_out(lines):
    def at(time, line="+ntp server a"):
        return lines(f"--- system:/running-config\n+++ session:/ansible_{time}-session-config\n@@ -1 +1 @@\n{line}")

    assert at(1700000000) == at(1700000099) != at(1700000000, "+ntp server b")


def test_a_removed_line_that_looks_like_a_header_counts(lines):
    assert lines("--- a\n+++ b\n@@ -1 +1 @@\n+x") < lines("--- a\n+++ b\n@@ -1,2 +1 @@\n--- comment\n-y\n+x") - lines(
        "-y"
    )


def test_fewer_packages_are_within_a_list_and_one_more_is_not(lines):
    planned = lines(apt_says({NEW: "nginx\n  nginx-common"}))
    assert set() < lines(apt_says({NEW: "nginx"})) < planned < lines(apt_says({NEW: "nginx nginx-common sl"}))


def test_a_removal_is_not_within_an_upgrade(lines):
    assert not lines(apt_says({REMOVED: "a b"})) <= lines(apt_says({UPGRADED: "a", REMOVED: "b"}))


@pytest.mark.parametrize(
    "aside",
    [
        "The following package was automatically installed and is no longer required:\n  x\nUse 'apt autoremove'.\n",
        "The following packages have been kept back:\n  x\n",
        "The following additional packages will be installed:\n  b\n",
        "Suggested packages:\n  x\n",
    ],
)
def test_what_apt_says_by_the_way_is_left_out(lines, aside):
    assert lines(aside + apt_says({NEW: "a b"})) == lines(apt_says({NEW: "a b"}))


def test_dpkgs_progress_is_left_out(lines):
    simulated = (
        "Selecting previously unselected package sl.\n(Reading database ... 9 files.)\nPreparing to unpack sl.deb"
    )
    assert lines(f"{simulated}\nUnpacking sl (5.02) ...\nSetting up sl (5.02) ...") == lines(simulated)


def test_a_release_is_the_same_change_whatever_its_id_and_the_last_ones(change):
    def release(last, commit):
        return change({"before": f"id={last}\n", "after": f"id={commit[:7]}\n"}, commit)["lines"]

    assert release("1234abc", "a" * 40) == release("5678def", "b" * 40) != release("by hand", "b" * 40)


def test_hosts_that_change_alike_have_one_change(change):
    assert change({"before": "", "after": "web1\n"}) == change({"before": "", "after": "web2\n"}, host="web2")


def test_a_files_times_are_left_out(change):
    def touched(time):
        return change({"before": {"mode": "0644", "mtime": 1}, "after": {"mode": "0600", "mtime": time}})

    assert touched(2) == touched(3)


@pytest.fixture
def is_mistake(task_of):
    def judge(message, reads_a_result=False):
        task, earlier = task_of({"ping": {}}), task_of({"command": "id"})
        errors = CheckErrors({skip_key_of(task): [skip_key_of(earlier)]} if reads_a_result else {})
        errors.note(SimpleNamespace(host="a", task=earlier), {"kind": "unchecked"})
        errors.before(task, "a")
        result = SimpleNamespace(host="a", status="failed", task=task, uncensored_values=lambda: {"msg": message})
        return errors.is_mistake(result, [])

    return judge


@pytest.mark.parametrize(
    "message",
    [
        "The task includes an option with an undefined variable. The error was: 'port' is undefined",
        "'dict object' has no attribute 'port'",
        "Unsupported parameters for (file) module: mod",
        "value of state must be one of: absent, directory, got: dir",
        "missing required arguments: path",
        "src and dest are required",
        "dest is required",
        "Could not find or access 'a.j2' on the Ansible Controller.",
    ],
)
def test_a_mistake_stays_a_failure(is_mistake, message):
    assert is_mistake(message)


@pytest.mark.parametrize(
    "message",
    [
        "Could not find the requested service nginx: host",
        "Destination /etc/app.conf does not exist !",
        "No package matching 'nginx' is available",
        "chown failed: failed to look up user deploy",
        "A MySQL module is required: for Python 2.7 either PyMySQL, or MySQL-python",
        "Failed to import the required Python library (lxml) on a's Python. This is required for xpath",
    ],
)
def test_what_a_pending_change_may_put_right_is_no_mistake(is_mistake, message):
    assert not is_mistake(message)


def test_a_part_missing_from_a_skipped_tasks_result_is_no_mistake(is_mistake):
    assert not is_mistake("'dict object' has no attribute 'json'", reads_a_result=True)
    assert is_mistake("'prot' is undefined", reads_a_result=True)


def test_a_host_with_nothing_pending_does_not_go_on(task_of):
    task = task_of({"ping": {}})
    CheckErrors({}).before(task, "a")
    assert not task.keyword("ignore_errors")
