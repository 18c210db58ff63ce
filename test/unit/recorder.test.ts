import fc from "fast-check";
import { expect, test } from "vitest";
import { Recorder } from "../../src/record/recorder.ts";
import { locator } from "../../src/result/location.ts";
import { decodeMarks, encodeMarks, MARK, markAt } from "../../src/result/marks.ts";
import { readResult } from "../../src/result/read-result.ts";
import { redactResult } from "../../src/result/redact-result.ts";
import { emptyResult } from "../../src/result/result.ts";
import { serialiseResult } from "../../src/result/result-file.ts";
import { judge, STRICT_GATES } from "../../src/result/verdict.ts";
import { Redactor } from "../../src/secrets/redactor.ts";
import { combine } from "../../src/step/combine.ts";
import { parseExact, stringifyExact } from "../../src/text/json.ts";
import { read, root } from "../support/folders.ts";
import { finished, host, ranOnce, task } from "../support/results.ts";

function streamsOf(name) {
  return [...read(root, "test/streams", `${name}.txt`).matchAll(/(.*?)\nexit (\d+)\n/gs)].map(([, lines, code]) => ({
    events: lines.split("\n").map((line) => JSON.parse(line)),
    code: Number(code),
  }));
}

function replay({ events, code }) {
  const times = events.flatMap(({ time }) => time ?? []);
  const recorder = new Recorder(times[0] ?? 0, new Redactor(), locator("/project", ["/project"]));
  for (const event of structuredClone(events)) recorder.record(event);
  return recorder.finish("attempt", {
    code,
    signal: null,
    drained: true,
    logTail: () => "",
    advice: () => "",
    time: times.at(-1) ?? 0,
    stoppedBy: null,
    listOnly: false,
  });
}

function combined(runs) {
  const { title, playbooks, target, checkMode, listOnly, shard } = emptyResult();
  const about = { title, playbooks, target, checkMode, listOnly, shard, startedAt: runs[0].result.startedAt };
  return combine({ about, duration: 1, runs, amendments: [], fault: null, notes: [] });
}

const marksOf = ({ tasks }) => Object.fromEntries(tasks.map(({ name, marks }) => [name, marks]));
const reasonOf = (result) => judge(result, STRICT_GATES).reason;

test.each([
  ["rolling-retry", 1, "failed_hosts", "ok failed incomplete", { Start: "o2", Flaky: "sf" }],
  ["rolling-retry", 2, "none", "ok ok ok", { Start: "o3", Flaky: "scs" }],
  ["lost-handler", 2, "incomplete", "ok incomplete ok", { Config: "c3", Restart: "ono", Flaky: "scs" }],
  ["rescued-include", 1, "none", "ok ok ok", { Load: "r3", Mend: "o3" }],
  ["ended-failure", 1, "failed_hosts", "ok failed ok", { Flaky: "sfs" }],
])("%s, after %i runs, is %s", (name, count, reason, states, marks) => {
  const result = combined(streamsOf(name).slice(0, count).map(replay));
  expect([reasonOf(result), result.hosts.map(({ state }) => state).join(" ")]).toEqual([reason, states]);
  expect(marksOf(result)).toMatchObject(marks);
  expect(readResult(serialiseResult(result, judge(result, STRICT_GATES))).result).toEqual(result);
});

test("combining changes no run", () => {
  const runs = streamsOf("lost-handler").map(replay);
  const before = structuredClone(runs);
  combined(runs);
  expect(runs).toEqual(before);
});

test("a retry that is cut off at any event before its stats never passes", () => {
  const [first, retry] = streamsOf("rolling-retry");
  const stats = retry.events.findIndex(({ event }) => event === "stats");
  for (let length = 0; length <= stats; length++) {
    const cut = replay({ events: retry.events.slice(0, length), code: 0 });
    expect(reasonOf(combined([replay(first), cut]))).not.toBe("none");
  }
});

test("without the evidence of its rescue, a failure that Ansible counted stays fatal", () => {
  const [{ events, code }] = streamsOf("rescued-include");
  expect(reasonOf(replay({ events: events.filter(({ event }) => event !== "rescuing"), code }).result)).toBe(
    "failed_hosts",
  );
});

test("a retry that reached no host clears none", () => {
  const [first, retry] = streamsOf("rolling-retry");
  const stats = { ...retry.events.find(({ event }) => event === "stats"), hosts: [] };
  const result = combined([replay(first), replay({ events: [stats], code: 0 })]);
  expect([reasonOf(result), result.exitCode]).toEqual(["failed_hosts", 2]);
});

test("marks and batches follow a host whose redacted name sorts elsewhere", () => {
  const text = (value) => (value === "b" ? "***" : value);
  const result = redactResult(replay(streamsOf("rolling-retry")[0]).result, {
    text,
    data: text,
    value: text,
    isSecret: () => false,
  });
  expect([result.hosts[0].name, marksOf(result).Flaky]).toEqual(["***", "fs"]);
  expect(result.plays[0].batches.map(({ hosts }) => hosts)).toEqual([[1], [0]]);
});

test("failure messages have a cap, which handled failures cannot take from fatal ones", () => {
  const [{ events }] = streamsOf("rolling-retry");
  const at = events.findIndex(({ failure }) => failure);
  const like = (number, outcome) => ({
    ...events[at],
    host: `h${number}`,
    failure: { ...events[at].failure, outcome, message: `${number} ${"x".repeat(3900)}` },
  });
  const many = Array.from({ length: 2000 }, (_, number) => like(number, number < 1900 ? "ignored" : "fatal"));
  const { failures, notes } = replay({ events: [...events.slice(0, at), ...many], code: 2 }).result;
  const whole = (outcome) => failures.filter((each) => each.outcome === outcome && each.message.length > 3900).length;
  expect([whole("fatal"), whole("ignored") < 260]).toEqual([100, true]);
  expect(failures.flatMap(({ hosts }) => hosts)).toHaveLength(2000);
  expect(notes[0].text).toContain("only in the log");
});

/** Hosts that go through tasks, given as a list of `[host, task]` in the order of the log. */
function runOf(visits) {
  const defined = [...new Set(visits.map(([, task]) => task))].map((id) => ({
    event: "task",
    id,
    name: String(id),
    written: String(id),
    path: `/project/site.yml:${id + 1}`,
  }));
  const events = visits.flatMap(([host, task]) => [
    { event: "start", task, host },
    { event: "result", task, host, time: 0, counts: [] },
  ]);
  return replay({ events: [...defined, ...events], code: 0 });
}

function orderOn({ hosts, tasks }, host) {
  const position = hosts.findIndex(({ name }) => name === host);
  const own = tasks.flatMap(({ name, turns }) =>
    turns.filter(({ marks }) => markAt(marks, position)).map(({ at }) => ({ at, name })),
  );
  return own.sort((a, b) => a.at - b.at).map(({ name }) => Number(name));
}

test("the turns hold each host's own order, however the hosts' ways cross, and through retries", () => {
  const visits = fc.array(fc.tuple(fc.constantFrom("c", "a", "b"), fc.nat(6)), { size: "large" });
  fc.assert(
    fc.property(fc.array(visits, { minLength: 1, maxLength: 3 }), (attempts) => {
      const result = combined(attempts.map(runOf));
      for (const host of ["a", "b", "c"])
        expect(orderOn(result, host)).toEqual(attempts.flat().flatMap(([name, task]) => (name === host ? task : [])));
    }),
    { seed: 2026, numRuns: 25 },
  );
});

test("a host costs a turn only where it departs from the others", () => {
  const wayOf = (number) => [0, 1, 10 + number, 2, 3];
  const numbers = Array.from({ length: 300 }, (_, number) => number);
  const { result } = runOf(numbers.flatMap((number) => wayOf(number).map((task) => [`h${number}`, task])));
  expect(result.tasks.flatMap(({ turns }) => turns)).toHaveLength(304);
  expect(numbers.map((number) => orderOn(result, `h${number}`))).toEqual(numbers.map(wayOf));
});

test("a host that only an earlier attempt came to was cut short, and not never reached", () => {
  const hosts = ["a", "b"].map((name) => host(name, "incomplete", { ok: 0 }));
  const { message } = judge(finished(hosts, { tasks: [ranOnce(task("Start"), 0, "o")] }), STRICT_GATES);
  expect(message).toContain("(a) was cut short; 1 of 2 hosts (b) was never reached");
});

test("marks come back as they were", () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(0, 0, MARK.ok, ...Object.values(MARK)), { maxLength: 50 }), (marks) => {
      expect([...decodeMarks(encodeMarks(Uint8Array.from(marks)), marks.length)]).toEqual(marks);
    }),
    { seed: 2026 },
  );
});

test("JSON keeps whole numbers of any size, and text that looks like them", () => {
  const huge = fc.bigInt({ min: 2n ** 53n }).chain((number) => fc.constantFrom(number, -number, `\\":${number}`));
  fc.assert(
    fc.property(fc.array(fc.oneof(huge, fc.integer(), fc.string(), fc.constant(0.12345678901234568))), (values) => {
      expect(parseExact(stringifyExact({ values }))).toEqual({ values });
    }),
    { seed: 2026 },
  );
});

test("what stands in for a diff is kept, but no plan is told of it", () => {
  const told = [];
  const recorder = new Recorder(0, new Redactor(), locator("/project", ["/project"]), {
    diff: ({ text }) => told.push(text),
  });
  const { events } = streamsOf("lost-handler")[0];
  for (const event of events) recorder.record(event);
  const diff = {
    event: "diff",
    task: events.find(({ event }) => event === "task").id,
    host: "a",
    path: "",
    omitted: null,
  };
  recorder.record({ ...diff, text: "vlan 10\n", isStandIn: true });
  recorder.record({ ...diff, text: "+a\n", isStandIn: false });
  expect(told).toEqual(["+a\n"]);
});
