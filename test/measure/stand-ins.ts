// Stand-ins for ansible-playbook that replay a file, to load the action harder than Ansible could.
import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { folderWith } from "../support/folders.ts";

const lines = (events) => events.map((event) => `${JSON.stringify(event)}\n`).join("");
const stats = (hosts, counts) => ({
  event: "stats",
  hosts: hosts.map((host) => [host, counts]),
  custom: { run: {}, hosts: {}, aggregated: [], ownShare: {}, hidden: {} },
});

function placeInline() {
  const script = '#!/bin/sh\ncat output\n[ -z "$PLAYBOOK_ACTION_EVENTS" ] || cat events > "$PLAYBOOK_ACTION_EVENTS"\n';
  const workspace = folderWith({
    "bin/ansible-playbook": script,
    "site.yml": "",
    "hosts.ini": "",
    output: "",
    events: "",
  });
  return { workspace, env: { PATH: `${join(workspace, "bin")}:${process.env.PATH}` }, measureMemory: true };
}

export function printing(bytes, line) {
  const work = placeInline();
  writeFileSync(join(work.workspace, "output"), Buffer.alloc(bytes, line));
  writeFileSync(join(work.workspace, "events"), lines([stats(["web1"], [1, 0, 0, 0, 0, 0, 0])]));
  return work;
}

/** Every second task changes every host. */
export function replaying(hostCount, taskCount, failureOf = () => undefined) {
  const work = placeInline();
  const send = (events) => appendFileSync(join(work.workspace, "events"), lines(events));
  const hosts = Array.from({ length: hostCount }, (_, index) => `host-${index}.example.com`);
  const time = Date.now() / 1000;
  const countsAfter = (tasks) => [tasks, Math.floor(tasks / 2), 0, 0, 0, 0, 0];
  send([
    { event: "play", time, name: "Deploy", hosts, outsideLimit: [], passedOn: [] },
    { event: "batch", time, hosts },
  ]);
  for (let task = 0; task < taskCount; task++) {
    send([
      {
        event: "task",
        id: task,
        name: `Task ${task}`,
        written: "",
        action: "debug",
        role: "",
        path: `site.yml:${task + 1}`,
        pause: null,
      },
      { event: "begin", time, task },
    ]);
    send(
      hosts.flatMap((host) => [
        { event: "start", task, host },
        { event: "result", time, task, host, counts: countsAfter(task + 1), failure: failureOf(task, host) },
      ]),
    );
  }
  send([stats(hosts, countsAfter(taskCount))]);
  return work;
}

/** Each host ignores a failure of 4 KB in each task, and no two are alike. */
export function failing(hostCount, taskCount) {
  const failure = (task, host) => ({
    kind: "failed",
    outcome: "ignored",
    guarding: [],
    rescuing: [],
    items: [],
    noLog: false,
    message: `${task} ${host} ${"x".repeat(4000)}`,
    stderr: "",
    rc: 1,
  });
  return replaying(hostCount, taskCount, failure);
}

/** After its tasks, it cancels the action, and notes when. */
export function cancelled(taskCount) {
  const work = replaying(2, taskCount);
  appendFileSync(
    join(work.workspace, "bin/ansible-playbook"),
    "sleep 2; date +%s%3N > cancelled; kill -INT $PPID; exec sleep 60\n",
  );
  return { ...work, isCancelled: true };
}
