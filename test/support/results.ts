import { encodeMarks, MARK } from "../../src/result/marks.ts";
import { emptyResult } from "../../src/result/result.ts";
import { countsFrom } from "../../src/result/tally.ts";

export const host = (name, state = "ok", counts = {}) => ({ name, state, counts: { ...countsFrom([1]), ...counts } });

export const task = (name, line = 1) => ({ play: "Deploy", name, file: "site.yml", line });

/** A task that came up once on each of its hosts, as the run's task number `at`. */
export function ranOnce(ref, at, marks) {
  return {
    ...ref,
    start: at,
    duration: 1,
    handler: false,
    marks,
    turns: [{ at, attempt: 1, marks }],
  };
}

export function failure(hosts, fields = {}) {
  return {
    task: task("Boom"),
    hosts,
    kind: "failed",
    outcome: "fatal",
    noLog: false,
    message: "boom",
    stderr: "",
    stdout: "",
    rc: null,
    address: "",
    isCause: false,
    ...fields,
  };
}

/** A run that ended with its final stats. */
export const finished = (hosts, fields = {}) =>
  emptyResult({ title: "site.yml", complete: true, matched: true, exitCode: 0, hosts, ...fields });

/** The hardest case for a report: no two hosts fare alike, and a tenth fail, each in its own words. */
export function largeFleet(hostCount = 10_000, taskCount = 100) {
  const names = Array.from({ length: hostCount }, (_, index) => `host-${String(index).padStart(4, "0")}.example.com`);
  const fails = (index) => index % 10 === 3;
  let seed = 1;
  const pick = () => {
    seed = (seed * 48271) % 2147483647;
    return [MARK.ok, MARK.changed, MARK.skipped][seed % 3];
  };
  const refs = Array.from({ length: taskCount }, (_, index) => task(`Task ${index}`, index + 1));
  const marksOf = (ref) => Uint8Array.from(names, (_, at) => (ref === refs.at(-1) && fails(at) ? MARK.failed : pick()));
  const message = (index) => `Error ${index * 7}: ${"the disk is full. ".repeat(200)}`;
  return finished(
    names.map((name, index) => host(name, fails(index) ? "failed" : "ok")),
    {
      exitCode: 2,
      tasks: refs.map((ref, at) => ranOnce(ref, at, encodeMarks(marksOf(ref)))),
      failures: names.flatMap((name, at) =>
        fails(at) ? failure([name], { task: refs.at(-1), message: message(at) }) : [],
      ),
    },
  );
}
