import os
import subprocess
from pathlib import Path
from types import SimpleNamespace

import pytest
from playbook_action_lib.events.channel import KEPT_AT_EACH_END, long_text
from playbook_action_lib.events.counts import outcome_of
from playbook_action_lib.events.custom_stats import HIDDEN, CustomStats
from playbook_action_lib.events.diffs import diffs_of
from playbook_action_lib.events.failures import add_details
from playbook_action_lib.events.json_values import as_json
from playbook_action_lib.events.playbook_contents import PlaybookContents
from playbook_action_lib.internals.stats import Counts


@pytest.fixture
def result_of(load_play):
    def make(values, written=None, is_censored=False):
        play = load_play([{"name": "t", **(written or {"copy": {"dest": "/etc/f"}})}])
        (task,) = (each for each in play.tasks() if each.name == "t")
        return SimpleNamespace(values=values, task=task, host="a", address="", is_censored=is_censored)

    return make


@pytest.mark.parametrize(
    ("diff", "expected"),
    [
        ({"before": "a\n", "after": "b\n"}, {"path": "/etc/f", "text": "@@ -1 +1 @@\n-a\n+b\n", "omitted": None}),
        ({"before": "", "after": "\0"}, {"text": "", "omitted": "binary"}),
        ({"dst_larger": 1}, {"omitted": "large"}),
        ({"prepared": "free text"}, {"text": "free text"}),
        ({"before": {"mode": "0644"}, "after": {"mode": "0600"}}, {"attributes": "mode 0644 \u2192 0600"}),
    ],
)
def test_a_diff(result_of, diff, expected):
    (event,) = diffs_of(result_of({"changed": True, "diff": diff}), 0)
    assert expected.items() <= event.items()


def test_no_log_leaves_neither_diff_nor_message(result_of):
    result, report = result_of({"changed": True, "diff": {"after": "x"}, "msg": "x"}, is_censored=True), {}
    add_details(report, result, [])
    assert (list(diffs_of(result, 0)), report["noLog"], "message" in report) == ([], True, False)


@pytest.mark.parametrize(
    ("written", "values", "message"),
    [
        (
            {"raw": "x", "failed_when": ["a", "b"]},
            {"failed_when_result": True},
            "The failed_when condition was met: a and b",
        ),
        ({"raw": "x", "until": "done"}, {"msg": "No.", "attempts": 3}, "No.\nGave up after 3 attempts. Until: done"),
        ({"template": {"src": "t.j2"}}, {"msg": "Undefined."}, "Undefined.\nTemplate: t.j2"),
        ({"include_vars": "x"}, {"msg": "Unknown error.", "message": "No file."}, "No file."),
    ],
)
def test_why_a_task_failed(result_of, written, values, message):
    report = {}
    add_details(report, result_of(values, written), [])
    assert report["message"] == message


def test_the_counter_that_grew_labels_a_failure():
    outcomes = [outcome_of(Counts(rescued=1), Counts(rescued=1)._replace(**{name: 2})) for name in Counts._fields[3:]]
    assert outcomes == ["fatal", "fatal", "rescued", "ignored"]


def test_set_stats_keeps_sums_apart_and_no_log_hidden(executor):
    stats = executor.stats
    custom = CustomStats(stats)
    for name, value, no_log, run_once in [("n", 1, False, True), ("n", 2, False, False), ("token", "x", True, False)]:
        stats.add(name, value)
        custom.settle(no_log, run_once)
    stats.add("unsettled", "y")
    report = custom.report(stats)
    assert (report["run"], report["ownShare"]["n"]) == ({"n": 3, "token": HIDDEN, "unsettled": HIDDEN}, 2)


def test_what_a_playbook_could_have_matched(load_play):
    play = load_play([{"group_by": {"key": "os_{{ os }}"}, "tags": "a,b"}])
    contents = PlaybookContents([play], [], [], [])
    assert [contents.may_have_tag(tag) for tag in "bc"] == [True, False]
    assert [contents.may_make(group) for group in ("os_debian", "web")] == [True, False]


def test_a_long_text_keeps_both_ends():
    head, tail = long_text("a" * 20_000 + "b" * 20_000)
    assert (head, tail) == ("a" * KEPT_AT_EACH_END, "b" * KEPT_AT_EACH_END)


def test_values_that_json_lacks():
    assert as_json({1: (float("inf"), {None})}) == {"1": ["inf", [None]]}


def test_a_plugin_that_cannot_reach_the_action_ends_the_run(tmp_path):
    (tmp_path / "site.yml").write_text("- {hosts: localhost, gather_facts: false, tasks: [raw: touch ran]}")
    plugins = Path(__file__).parents[2] / "src/callback"
    env = {**os.environ, "HOME": str(tmp_path), "ANSIBLE_CALLBACK_PLUGINS": str(plugins), "LANG": "C.UTF-8"}
    env |= {"PLAYBOOK_ACTION_EVENTS": str(tmp_path / "nobody"), "PYTHONDONTWRITEBYTECODE": "1"}
    ran = subprocess.run(["ansible-playbook", "site.yml"], cwd=tmp_path, env=env, input=b"", capture_output=True)
    assert (ran.returncode, (tmp_path / "ran").exists()) == (1, False)
    assert b"could not start" in ran.stderr
