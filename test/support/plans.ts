// Sources, checks and plans that no Ansible made.
// A project is `{ kinds, tasks }`. `kinds` holds lists of hosts that read alike. A task is
// `{ name, role, reads, readsByKind, own, kinds, content, pending }`, of which the last is "change", "unchecked" or nothing.
import { Approval } from "../../src/plan/approval.ts";
import { checkOutcomesOn } from "../../src/plan/check-outcomes.ts";
import { CheckRecord } from "../../src/plan/check-record.ts";
import { DigestedSource } from "../../src/plan/digested-source.ts";
import { PlanWriter } from "../../src/plan/store.ts";
import { Redactor } from "../../src/secrets/redactor.ts";
import { Sealer } from "../../src/source/sealer.ts";
import { Source } from "../../src/source/source.ts";
import { digestOf } from "../../src/text/digest.ts";
import { randomFrom } from "./random.ts";
import { READING, TASK } from "./source-events.ts";

const FACTS = { salt: "salt", sealsChanges: false, selection: "", continuesOnErrors: false, madeAt: "", madeBy: "" };

/** One line of the file at `path` becomes `content`. */
export const changeOf = (path, content) => ({
  arguments: digestOf(path),
  lines: [digestOf(path, "-old"), digestOf(path, `+${content}`)],
  attributes: [],
  removed: 1,
  before: digestOf(path, "old"),
  after: digestOf(path, content),
  creates: false,
  isWhole: true,
  isItem: false,
});

/** A task reads its host's address, unless its `own` is empty. */
export function sourceEventOf({ kinds, tasks }) {
  const [reads, hosts] = [[], kinds.flat()];
  const add = (kind, name, origin, ...value) =>
    reads.push({ kind, name, file: "", origin, digest: digestOf(name, value), portable: digestOf(name, value) }) - 1;
  const readingsOf = (task) => {
    const shared = [add("task", task.name, "file"), ...(task.reads ?? []).map((name) => add("file", name, "file"))];
    return (task.kinds ?? [...kinds.keys()])
      .filter((kind) => kinds[kind].length > 0)
      .map((kind) => ({
        ...READING,
        hosts: kind,
        reads: task.readsByKind ? [...shared, add("variable", `${task.name} setting`, "file", kind)] : shared,
        own: task.own ?? ["ansible_host"],
        shown: task.pending === "unchecked" ? `run ${task.name}` : "",
      }));
  };
  return {
    event: "source",
    reads,
    hostLists: [...kinds, hosts],
    own: Object.fromEntries(
      hosts.map((host) => [host, { ansible_host: add("variable", "ansible_host", "inventory", host) }]),
    ),
    plays: [{ name: "Deploy", written: "Deploy", hosts: kinds.length }],
    tasks: tasks.map((task, at) => ({
      ...TASK,
      path: `site.yml:${at + 1}`,
      action: task.pending === "unchecked" ? "command" : "template",
      written: task.name,
      role: task.role ?? "",
      readings: readingsOf(task),
    })),
  };
}

/** Checks one host of each kind, since the others would show the same. */
export function checkOf(project) {
  const source = new Source(sourceEventOf(project), (path) => path);
  const record = new CheckRecord(new Redactor());
  const outcomes = project.kinds.flatMap((hosts, kind) => {
    if (hosts.length === 0) return [];
    for (const { task: trail, readings } of source.tasksOn(hosts[0])) {
      const { name, pending, readsByKind, content } = project.tasks[trail.number];
      const change = changeOf(name, [content, readsByKind && kind]);
      if (pending) record.preview(trail, hosts[0], { kind: pending, shown: readings[0].shown, change });
      record.result(trail, hosts[0], { skipped: pending === "unchecked" });
    }
    const shown = checkOutcomesOn(hosts[0], source, [record]);
    return hosts.map((host) => [host, shown]);
  });
  return { source, outcomes: new Map(outcomes) };
}

export function planOf(project) {
  const { source, outcomes } = checkOf(project);
  const writer = new PlanWriter(new DigestedSource(source, new Sealer(FACTS.salt), []), FACTS, new Redactor());
  for (const [host, shown] of outcomes) writer.add(host, shown);
  return {
    playbooks: ["site.yml"],
    inventory: [],
    withDiffs: true,
    varies: [],
    entries: [],
    stored: [writer.finish()],
  };
}

/** What an apply of `project` would refuse, by a plan that keeps more than one digest. */
export function refusalsOf(stored, project) {
  const { source, outcomes } = checkOf(project);
  const approval = new Approval([{ stored, varies: [] }], source, FACTS.selection);
  return [...outcomes].flatMap(([host, shown]) => [
    ...approval.refusedBeforeChecking(host),
    ...approval.verdictOn(host, shown).refusals,
  ]);
}

/**
 * 100 roles of 20 tasks on 20 kinds of 50 hosts. Every host has every role. A tenth of the tasks would change and a
 * twentieth are unchecked. Half of all tasks read a variable, and so write a content, that differs by kind.
 */
export function largeProject() {
  const { chance } = randomFrom(1);
  const list = (length, make) => Array.from({ length }, (_, index) => make(index));
  return {
    kinds: list(20, (kind) => list(50, (host) => `kind${kind}-${host}.example.com`)),
    tasks: list(2000, (at) => ({
      name: `Task ${at}`,
      role: `role${Math.floor(at / 20)}`,
      reads: [`${at}.j2`],
      readsByKind: chance(0.5),
      // Enough to give each host a digest of its own. More would take longer to plan, and no more room in a comment.
      own: at % 500 === 0 ? undefined : [],
      pending: chance(0.15) ? (chance(1 / 3) ? "unchecked" : "change") : undefined,
    })),
  };
}
