import { affectedHosts, affectedPlaybooks } from "../result/affected.ts";
import { distinctHosts, groupBy } from "../result/grouping.ts";
import type { Note, Result } from "../result/result.ts";
import {
  hostsThatEnded,
  hostsWith,
  isInRecap,
  planEntries,
  sumCounts,
  taskCount,
  unrescuedCount,
} from "../result/tally.ts";
import type { Verdict } from "../result/verdict.ts";
import { lastBytes } from "../text/cut.ts";
import { stringifyExact } from "../text/json.ts";
import { oneLine } from "../text/words.ts";

/** Linux refuses an environment string over 128 KiB, and that includes the variable's name. */
export const MAX_OUTPUT_BYTES = 130_000;
/** A job's outputs may take 1 MB as UTF-16, two bytes to a character. The rest is for the short outputs. */
const MAX_JOB_CHARACTERS = 490_000;
const CUT_NOTICE = "[The log is cut to its end here. The log_file output has all of it.]\n";

export interface Files {
  result: string;
  log: string;
  summary: string;
}

export interface Outputs {
  values: Record<string, string>;
  notes: Note[];
}

/** `logTail` must be the whole log, or more than MAX_OUTPUT_BYTES of its end. */
export function outputsOf(result: Result, verdict: Verdict, files: Files, logTail: string): Outputs {
  const output = cappedLog(logTail);
  const changed = hostsWith(result, "changed");
  const totals = Object.entries(sumCounts(result.hosts)).map(([name, total]) => [name, String(total)]);
  // In order of need, because the last ones give way when the job's allowance runs out.
  const json = fitJson(MAX_JOB_CHARACTERS - output.length, {
    failed_hosts: hostsThatEnded(result, "failed"),
    unreachable_hosts: hostsThatEnded(result, "unreachable"),
    incomplete_hosts: hostsThatEnded(result, "incomplete"),
    owed_handlers: groupBy(result.owedHandlers, ({ task }) => task.name).map((group) => ({
      handler: group[0].task.name,
      hosts: distinctHosts(group),
    })),
    drifted_hosts: result.comparison?.drift === null ? null : distinctHosts(result.comparison?.drift ?? []),
    affected_hosts: affectedHosts(result.affected),
    affected_playbooks: affectedPlaybooks(result.affected),
    custom_stats: { run: result.customStats.run, hosts: result.customStats.hosts },
    changed_hosts: changed,
    rescued_hosts: hostsWith(result, "rescued"),
    stats: Object.fromEntries(result.hosts.filter(isInRecap).map(({ name, counts }) => [name, counts])),
  });
  return {
    values: {
      status: verdict.status,
      reason: verdict.reason,
      message: oneLine(verdict.message),
      exit_code: String(result.exitCode ?? ""),
      ...Object.fromEntries(totals),
      unrescued: String(unrescuedCount(result)),
      has_changes: String(changed.length > 0),
      unchecked: String(taskCount(planEntries(result, "unchecked"))),
      unplanned: String(taskCount(result.approval?.unplanned ?? [])),
      problems: String(result.problems.length),
      rendered_changes: String(result.rendered.length),
      complete: String(result.complete),
      ...json.values,
      ansible_version: result.ansibleVersion ?? "",
      duration: String(result.duration),
      result_file: files.result,
      log_file: files.log,
      summary_file: files.summary,
      output,
    },
    notes: json.notes,
  };
}

function cappedLog(log: string): string {
  const bytes = Buffer.from(log);
  return bytes.length <= MAX_OUTPUT_BYTES ? log : CUT_NOTICE + lastBytes(bytes, MAX_OUTPUT_BYTES - CUT_NOTICE.length);
}

/** A shortened list would pass for the whole one, so JSON that does not fit is null. */
function fitJson(allowance: number, candidates: Record<string, unknown>): Outputs {
  const values: Record<string, string> = {};
  const tooLarge: string[] = [];
  let left = allowance;
  for (const [name, value] of Object.entries(candidates)) {
    const json = stringifyExact(value);
    const fits = json.length <= left && Buffer.byteLength(json) <= MAX_OUTPUT_BYTES;
    values[name] = fits ? json : "null";
    if (fits) left -= json.length;
    else tooLarge.push(name);
  }
  const text = `These outputs are null, because their values are too large: ${tooLarge.join(", ")}. The file at result_file has everything.`;
  return { values, notes: tooLarge.length > 0 ? [{ level: "warning", text }] : [] };
}
