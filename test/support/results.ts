import { emptyResult } from "../../src/result/result.ts";
import { countsFrom } from "../../src/result/tally.ts";

export const host = (name, state = "ok", counts = {}) => ({ name, state, counts: { ...countsFrom([1]), ...counts } });

export const task = (name, line = 1) => ({ play: "Deploy", name, file: "site.yml", line });

export function failure(hosts, fields = {}) {
  return {
    task: task("Boom"),
    hosts,
    kind: "failed",
    outcome: "fatal",
    noLog: false,
    message: "boom",
    stderr: "",
    rc: null,
    ...fields,
  };
}

/** A run that ended with its final stats. */
export const finished = (hosts, fields = {}) =>
  emptyResult({ title: "site.yml", complete: true, matched: true, exitCode: 0, hosts, ...fields });
