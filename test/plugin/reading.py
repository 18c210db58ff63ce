"""Has the plugin read a project, in one start of Ansible."""

import json
import os
import subprocess
from pathlib import Path

PLUGIN = Path(__file__).parents[2] / "src/callback/playbook_action.py"


class Source:
    def __init__(self, folder, files):
        self.project, run = folder / "project", folder / "run"
        for name, text in files.items():
            (self.project / name).parent.mkdir(parents=True, exist_ok=True)
            (self.project / name).write_text(text)
        run.mkdir()
        (run / PLUGIN.name).symlink_to(PLUGIN)
        events = run / "events"
        events.touch()
        settings = {name: [] for name in ("inlineFiles", "playbooks", "limit", "leaveOut", "required", "secretLookups")}
        settings |= dict.fromkeys(["pinsHostKeys", "ownPython", "sharded", "watchesStores"], False)
        settings |= {
            "env": {},
            "sshWrapper": "",
            "vaultFeed": None,
            "previews": None,
            "narrowed": None,
            "debts": [],
            "problems": None,
            "render": None,
        }
        settings["readSource"] = {"folders": [[str(self.project), "(workspace)"]], "commits": [], "secrets": []}
        settings["readSource"] |= {"answers": {}, "root": str(self.project), "trackedFiles": None, "stepFiles": []}
        Path(f"{events}.settings").write_text(json.dumps(settings))
        env = {"PLAYBOOK_ACTION_EVENTS": str(events), "ANSIBLE_CALLBACK_PLUGINS": str(run)}
        ended = subprocess.run(
            ["ansible-playbook", "-i", "hosts.ini", "site.yml"],
            cwd=self.project,
            env={**os.environ, **env, "PYTHONDONTWRITEBYTECODE": "1"},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            check=False,
        )
        self.event = json.loads(events.read_text().splitlines()[-1] if events.read_text() else "{}")
        assert self.event.get("event") == "source", (self.event, ended.stderr)

    def task(self, name):
        (task,) = [task for task in self.event["tasks"] if task["written"] == name]
        return task

    def reads(self, name, host="a"):
        readings = [each for each in self.task(name)["readings"] if host in self.event["hostLists"][each["hosts"]]]
        return [self.event["reads"][number] for reading in readings for number in reading["reads"]]

    def names(self, name):
        """Of the variables and files that it reads, and `checkout` for all of that."""
        own = {each for reading in self.task(name)["readings"] for each in reading["own"]}
        return own | {read["name"] or Path(read["file"]).name or read["kind"] for read in self.reads(name)}

    def wide(self, name):
        return {each["scope"] for reading in self.task(name)["readings"] for each in reading["wide"]}
