import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { FORMS, pack, unpack } from "../../src/plan/packing.ts";
import { byRole, wholeDigest } from "../../src/plan/shrink.ts";
import { digestOf } from "../../src/text/digest.ts";
import { largeProject, planOf, refusalsOf } from "../support/plans.ts";

/** GitHub takes 65,536 characters, and the report needs some of them. */
const COMMENT_ROOM = 54_000;

const storedIn = ({ text }) => unpack(text).plans[0].stored[0];
const wholeOf = (project) => wholeDigest(planOf(project).stored[0]);
const withTask = (project, at, fields) => ({
  ...project,
  tasks: project.tasks.with(at, { ...project.tasks[at], ...fields }),
});

const anyTask = fc.record({
  role: fc.constantFrom("", "web", "db"),
  readsByKind: fc.boolean(),
  kinds: fc.subarray([0, 1, 2], { minLength: 1 }),
  pending: fc.constantFrom("change", "unchecked", undefined),
});
const anyProject = fc.array(anyTask, { minLength: 1, maxLength: 8 }).map((tasks) => ({
  kinds: [["web1", "web2"], ["db1"], ["lb1", "lb2"]],
  tasks: tasks.map((task, at) => ({ ...task, name: `Task ${at}` })),
}));

describe.each(FORMS.map(({ shrink }, at) => [at + 1, shrink]))("form %i of a plan", (_, shrink) => {
  function approves(planned, applied) {
    const stored = JSON.parse(JSON.stringify(shrink(planOf(planned).stored[0])));
    return stored.whole ? stored.whole === wholeOf(applied) : refusalsOf(stored, applied).length === 0;
  }
  const holds = (check) => fc.assert(fc.property(anyProject, fc.nat(), check), { seed: 2026, numRuns: 25 });
  const approvesEdit = (pending, edit) => (project, number) => {
    const at = number % project.tasks.length;
    const planned = withTask(project, at, { pending });
    return approves(planned, withTask(planned, at, edit));
  };
  const not = (check) => (project, number) => !check(project, number);

  test("approves the same source and check", () => holds((project) => approves(project, project)));

  test("refuses an unchecked task whose source changed", () =>
    holds(not(approvesEdit("unchecked", { reads: ["other.sh"] }))));

  test("refuses a change with other content", () => holds(not(approvesEdit("change", { content: "other" }))));
});

test("hosts that differ only in their address share a row once that is cut", () => {
  const [stored] = planOf({ kinds: [["web1", "web2"]], tasks: [{ name: "Configure", pending: "change" }] }).stored;
  expect([stored, byRole(stored)].map(({ roles }) => roles[0].pending.length)).toEqual([2, 1]);
});

describe("a plan of 2,000 tasks on 1,000 hosts of 20 kinds", () => {
  const project = largeProject();
  const hostsAt = (kinds) => project.kinds.map((hosts, kind) => (kinds.includes(kind) ? hosts.slice(7, 9) : []));
  const shard = { ...project, kinds: hostsAt([3, 19]) };
  let packed, stored;
  beforeAll(() => {
    packed = pack([planOf(project)], [], true);
    stored = storedIn(packed);
  }, 300_000);

  test("fits a comment, with all its hosts", () => {
    expect(packed.text.length).toBeLessThanOrEqual(COMMENT_ROOM);
    expect(stored.hosts).toHaveLength(1000);
  });

  test("approves a shard", () => {
    expect(refusalsOf(stored, shard)).toEqual([]);
  });

  test("approves a second try", () => {
    const tasks = project.tasks.map((task, at) =>
      at < 1010 && task.pending === "change" ? { ...task, pending: undefined } : task,
    );
    expect(refusalsOf(stored, { ...shard, tasks })).toEqual([]);
  });

  test("refuses a changed source, and names the role", () => {
    const at = project.tasks.findLastIndex(({ pending }) => pending === "unchecked");
    const refusals = refusalsOf(stored, withTask(shard, at, { reads: ["other.sh"] }));
    expect(new Set(refusals.map(({ cause }) => cause))).toEqual(new Set(["source"]));
    expect(new Set(refusals.flatMap(({ hosts }) => hosts))).toEqual(new Set(shard.kinds.flat()));
    expect(new Set(refusals.flatMap(({ differs }) => differs))).toEqual(
      new Set([`something that the role ${project.tasks[at].role} reads`]),
    );
  });
});

test("a plan too large for any other form fits as one digest, which only the very same plan has", () => {
  // Names that do not compress.
  const project = {
    kinds: [Array.from({ length: 2500 }, (_, index) => `${digestOf(index)}.example.com`)],
    tasks: [{ name: "Configure", pending: "change" }],
  };
  const packed = pack([planOf(project)], [], true);
  expect(packed.text.length).toBeLessThan(1000);
  expect(packed.notes[0].text).toContain("needs an exact match");
  expect(storedIn(packed).whole).toBe(wholeOf(project));
  expect(storedIn(packed).whole).not.toBe(wholeOf(withTask(project, 0, { content: "other" })));
});
