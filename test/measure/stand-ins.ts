// Stand-ins for ansible-playbook that replay a file, to load the action harder than Ansible could.
import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { folderWith } from "../support/folders.ts";
import { changeOf, sourceEventOf } from "../support/plans.ts";

const READS_SOURCE = `grep -qs '"readSource":{' "$PLAYBOOK_ACTION_EVENTS.settings"`;

const lines = (events) => events.map((event) => `${JSON.stringify(event)}\n`).join("");
const stats = (hosts, counts) => ({
  event: "stats",
  hosts: hosts.map((host) => [host, counts]),
  custom: { run: {}, hosts: {}, aggregated: [], ownShare: {}, hidden: {} },
});

const hostNames = (count, first = 0) =>
  Array.from({ length: count }, (_, index) => `host-${first + index}.example.com`);
const taskEvent = (id, name, line) => ({
  event: "task",
  id,
  name,
  written: `Task ${line}`,
  action: "template",
  role: "",
  path: `site.yml:${line}`,
  handler: false,
  once: false,
  pause: null,
});
const playEvent = (time, hosts) => ({
  event: "play",
  time,
  name: "Deploy",
  written: "Deploy",
  hosts,
  outsideLimit: [],
  passedOn: [],
});
const changedCounts = (tasks) => [tasks, tasks, 0, 0, 0, 0, 0];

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
export function replaying(hostCount, taskCount, failureOf = () => undefined, firstHost = 0) {
  const work = placeInline();
  const send = (events) => appendFileSync(join(work.workspace, "events"), lines(events));
  const hosts = hostNames(hostCount, firstHost);
  const time = Date.now() / 1000;
  const countsAfter = (tasks) => [tasks, Math.floor(tasks / 2), 0, 0, 0, 0, 0];
  send([playEvent(time, hosts), { event: "batch", time, hosts }]);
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

/** `serial: 1`, with five tasks whose names hold the host's. With `isRetried`, every host fails the last at first. */
export function rolling(hostCount, isRetried = false) {
  const work = placeInline();
  const [hosts, time] = [hostNames(hostCount), Date.now() / 1000];
  const texts = { message: "It broke.", stderr: "", rc: 1, noLog: false };
  const failure = { kind: "failed", outcome: "fatal", guarding: [], rescuing: [], items: [], ...texts };
  const batchOf = (host, index, fails) => [
    { event: "batch", time, hosts: [host] },
    ...[1, 2, 3, 4, 5].flatMap((line) => {
      const task = index * 5 + line;
      return [
        taskEvent(task, `Task ${line} on ${host}`, line),
        { event: "begin", time, task },
        { event: "start", task, host },
        { event: "result", time, task, host, counts: changedCounts(line), ...(fails && line === 5 && { failure }) },
      ];
    }),
  ];
  const run = (fails) =>
    lines([
      playEvent(time, hosts),
      ...hosts.flatMap((host, index) => batchOf(host, index, fails)),
      stats(hosts, changedCounts(5)),
    ]);
  writeFileSync(join(work.workspace, "events"), run(false));
  const inputs = { html_report: "report.html", junit_report: "junit.xml" };
  if (!isRetried) return { ...work, inputs };
  writeFileSync(join(work.workspace, "failing"), run(true));
  writeFileSync(
    join(work.workspace, "bin/ansible-playbook"),
    `#!/bin/sh
if rm tried 2> /dev/null; then exec cat events > "$PLAYBOOK_ACTION_EVENTS"; fi
touch tried; cat failing > "$PLAYBOOK_ACTION_EVENTS"; exit 2
`,
  );
  return { ...work, inputs: { ...inputs, retries: 1, retry_on: "failed", retry_delay: 0 } };
}

/** Each task gives each host a diff of its own, in check mode and out of it. */
export function differing(hostCount, taskCount) {
  const work = placeInline();
  const [hosts, time] = [hostNames(hostCount), Date.now() / 1000];
  const hello = (check) => ({ event: "hello", version: "2.20.0", check, diff: true });
  const tasks = Array.from({ length: taskCount }, (_, index) => ({
    name: `Task ${index + 1}`,
    reads: ["app.conf.j2"],
  }));
  const source = sourceEventOf({ kinds: [hosts], tasks });
  writeFileSync(join(work.workspace, "source"), lines([hello(true), source]));
  for (const [file, check] of Object.entries({ previews: true, events: false })) {
    const send = (events) => appendFileSync(join(work.workspace, file), lines(events));
    send([hello(check), playEvent(time, hosts), { event: "batch", time, hosts }]);
    for (let task = 1; task <= taskCount; task++) {
      const path = `/etc/app/${task}.conf`;
      const diffOf = (host) => `@@ -1,3 +1,3 @@\n [server]\n-name = old\n+name = ${host}\n port = ${task}\n`;
      send([taskEvent(task, `Task ${task}`, task), { event: "begin", time, task }]);
      send(
        hosts.flatMap((host) => [
          { event: "start", task, host },
          { event: "diff", task, host, path, text: diffOf(host), omitted: null, attributes: "" },
          { event: "preview", task, host, kind: "change", shown: path, change: changeOf(path, host) },
          { event: "result", time, task, host, counts: changedCounts(task) },
        ]),
      );
    }
    send([stats(hosts, changedCounts(taskCount))]);
  }
  writeFileSync(
    join(work.workspace, "bin/ansible-playbook"),
    `#!/bin/sh
if ${READS_SOURCE}; then exec cat source > "$PLAYBOOK_ACTION_EVENTS"; fi
case " $* " in *" --check "*) cat previews;; *) cat events;; esac > "$PLAYBOOK_ACTION_EVENTS"
`,
  );
  return work;
}

/** Puts a script before the real Ansible that notes how long it reads the source. With `isAlone`, no check follows. */
export function timingTheSource(workspace, isAlone) {
  const check = isAlone
    ? `echo '${JSON.stringify(stats(["web0"], changedCounts(0)))}' > "$PLAYBOOK_ACTION_EVENTS"; exit`
    : 'exec ansible-playbook "$@"';
  const bin = folderWith({
    "ansible-playbook": `#!/bin/sh
PATH=\${PATH#*:}
if ! ${READS_SOURCE}; then ${check}; fi
began=$(date +%s%3N)
ansible-playbook "$@" || exit
echo $(($(date +%s%3N) - began)) > source-ms
times > source-cpu
`,
  });
  return { workspace, env: { PATH: `${bin}:${process.env.PATH}` } };
}
