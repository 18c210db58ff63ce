import { cleanText } from "../secrets/clean-text.ts";
import type { Redactor } from "../secrets/redactor.ts";
import { isMapping, type Location, type Result, type TaskHosts, type TaskRef } from "./result.ts";
import { byName } from "./tally.ts";

/**
 * Redacts every text in a result, field by field: a password such as `ok` or `1` must not damage its structure.
 * Host names are left until now because retries need the real ones.
 */
export function redactResult(result: Result, redactor: Redactor): Result {
  const text = (value: string): string => cleanText(value, redactor);
  const host = hostRenamer(result, text);
  const located = <T extends Location>(entry: T): T => ({ ...entry, file: entry.file && text(entry.file) });
  const task = <T extends TaskRef>(ref: T): T => ({ ...located(ref), play: text(ref.play), name: text(ref.name) });
  const entry = <T extends TaskHosts>(each: T): T => ({ ...each, task: task(each.task), hosts: each.hosts.map(host) });
  const values = (mapping: Record<string, unknown>): Record<string, unknown> =>
    Object.fromEntries(Object.entries(mapping).map(([name, each]) => [text(name), value(each)]));
  const value = (each: unknown): unknown => {
    if (typeof each === "string") return redactor.text(each);
    if (typeof each === "number") return redactor.text(String(each)) === String(each) ? each : "***";
    if (Array.isArray(each)) return each.map(value);
    return isMapping(each) ? values(each) : each;
  };
  const { fault, customStats } = result;
  return {
    ...result,
    title: text(result.title),
    playbooks: result.playbooks.map(text),
    fault: fault && { ...located(fault), message: text(fault.message), detail: text(fault.detail) },
    hosts: result.hosts.map((each) => ({ ...each, name: host(each.name) })).sort(byName),
    plays: result.plays.map((play) => ({ ...play, name: text(play.name) })),
    skippedPlays: result.skippedPlays.map(text),
    tasks: result.tasks.map(task),
    failures: result.failures.map((each) => ({
      ...entry(each),
      message: text(each.message),
      stderr: text(each.stderr),
    })),
    changes: result.changes.map(entry),
    diffs: result.diffs.map((diff) => ({ ...entry(diff), path: text(diff.path), text: text(diff.text) })),
    inFlight: result.inFlight.map(entry),
    changedAgain: result.changedAgain.map(entry),
    customStats: {
      run: values(customStats.run),
      hosts: Object.fromEntries(
        Object.keys(customStats.hosts)
          .sort()
          .map((name) => [host(name), values(customStats.hosts[name] ?? {})]),
      ),
      aggregated: customStats.aggregated.map(text),
    },
    ansibleWarnings: result.ansibleWarnings.map(text),
    notes: result.notes.map((note) => ({ ...note, text: text(note.text) })),
    attempts: result.attempts.map((attempt) => ({
      ...attempt,
      recovered: attempt.recovered.map(host),
      remaining: attempt.remaining.map(host),
    })),
  };
}

/** Hosts whose names redact alike are numbered, so that none hides another, here or in a merge of shards. */
function hostRenamer(result: Result, text: (value: string) => string): (name: string) => string {
  const renamed = new Map<string, string>();
  const uses = new Map<string, number>();
  for (const { name } of result.hosts) {
    const redacted = text(name);
    if (redacted === name) continue;
    const base = result.shard ? `${redacted} (shard ${result.shard.index})` : redacted;
    const use = (uses.get(base) ?? 0) + 1;
    uses.set(base, use);
    renamed.set(name, use > 1 ? `${base} (${use})` : base);
  }
  return (name) => renamed.get(name) ?? name;
}
