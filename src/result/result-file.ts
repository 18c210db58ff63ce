import { COUNT_NAMES, FAULT_REASONS, FaultError, HOST_STATES, isMapping, OUTCOMES, type Result } from "./result.ts";
import { sumCounts, unrescuedCount } from "./tally.ts";
import type { Reason, Verdict } from "./verdict.ts";

export const SCHEMA = 1;
export const MAX_SHARDS = 1000;

export function serialiseResult(result: Result, { status, reason, message }: Verdict): string {
  const totals = { ...sumCounts(result.hosts), unrescued: unrescuedCount(result) };
  return `${JSON.stringify({ schema: SCHEMA, status, reason, message, totals, ...result })}\n`;
}

/** Returns the path of the first part that is wrong, or null. */
type Check = (value: unknown) => string | null;

const when =
  (isRight: (value: unknown) => boolean): Check =>
  (value) =>
    isRight(value) ? null : "";
const text = when((value) => typeof value === "string");
const flag = when((value) => typeof value === "boolean");
const number = when((value) => typeof value === "number");
const count = when((value) => Number.isInteger(value) && Number(value) >= 0);
const mapping = when(isMapping);
const oneOf = (values: readonly unknown[]): Check => when((value) => values.includes(value));
const orNull =
  (check: Check): Check =>
  (value) =>
    value === null ? null : check(value);

function firstProblem(
  parts: Iterable<[string | number, unknown]>,
  checkOf: (key: string | number) => Check,
): string | null {
  for (const [key, part] of parts) {
    const problem = checkOf(key)(part);
    if (problem !== null) return `.${key}${problem}`;
  }
  return null;
}

const list =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) ? firstProblem(value.entries(), () => check) : "";

const shape =
  (fields: Record<string, Check>): Check =>
  (value) =>
    mapping(value) ??
    firstProblem(
      Object.keys(fields).map((key) => [key, (value as Record<string, unknown>)[key]]),
      (key) => fields[key] as Check,
    );

const location = { file: orNull(text), line: orNull(count) };
const taskRef = { play: text, name: text, ...location };
const span = { start: number, duration: number };
const taskHosts = { task: shape(taskRef), hosts: list(text) };
const counts = shape(Object.fromEntries(COUNT_NAMES.map((name) => [name, count])));
const shardNumber = when((value) => count(value) === null && Number(value) >= 1 && Number(value) <= MAX_SHARDS);

const RESULT_FIELDS: Record<keyof Result, Check> = {
  title: text,
  playbooks: list(text),
  ansibleVersion: orNull(text),
  checkMode: flag,
  listOnly: flag,
  startedAt: when((value) => typeof value === "string" && !Number.isNaN(Date.parse(value))),
  duration: number,
  exitCode: orNull(count),
  complete: flag,
  fault: orNull(shape({ reason: oneOf(FAULT_REASONS), message: text, detail: text, ...location })),
  matched: flag,
  hosts: list(shape({ name: text, state: oneOf(HOST_STATES), counts })),
  plays: list(shape({ name: text, hostCount: count, ...span })),
  skippedPlays: list(text),
  tasks: list(shape({ ...taskRef, ...span })),
  failures: list(
    shape({
      ...taskHosts,
      kind: oneOf(["failed", "unreachable"]),
      outcome: oneOf(OUTCOMES),
      noLog: flag,
      message: text,
      stderr: text,
      rc: orNull(number),
    }),
  ),
  changes: list(shape(taskHosts)),
  diffs: list(shape({ ...taskHosts, path: text, text, omitted: oneOf([null, "binary", "large", "no_log"]) })),
  inFlight: list(shape(taskHosts)),
  changedAgain: list(shape(taskHosts)),
  customStats: shape({
    run: mapping,
    hosts: (value) => mapping(value) ?? list(mapping)(Object.values(value as object)),
    aggregated: list(text),
  }),
  ansibleWarnings: list(text),
  notes: list(shape({ level: oneOf(["warning", "notice"]), text })),
  attempts: list(
    shape({
      hostCount: count,
      exitCode: orNull(count),
      duration: number,
      recovered: list(text),
      remaining: list(text),
    }),
  ),
  shard: orNull(shape({ index: shardNumber, total: shardNumber, fleet: orNull(text) })),
  missingShards: list(text),
};

/** Reads a result file, and throws an error that names `file` if it is not one. */
export function parseResult(content: string, file: string): { result: Result; reason: Reason } {
  const refuse = (problem: string): FaultError => new FaultError("invalid_input", `merge: ${file} ${problem}`);
  let parsed: Result & { schema: unknown; reason: Reason };
  try {
    parsed = JSON.parse(content);
  } catch {
    throw refuse("is corrupt: it is not valid JSON. Check that its upload finished.");
  }
  const schema = parsed?.schema;
  if (typeof schema === "number" && schema > SCHEMA) {
    throw refuse(`has schema version ${schema}, newer than this release's ${SCHEMA}. Upgrade the action in this job.`);
  }
  if (schema !== SCHEMA) throw refuse("is not a result file of this action. Narrow the glob.");
  const problem = shape({ reason: text, ...RESULT_FIELDS })(parsed);
  if (problem !== null) throw refuse(`is corrupt: "${problem.slice(1)}" is missing or wrong.`);
  if (!parsed.complete && !parsed.fault && parsed.missingShards.length === 0) {
    throw refuse("is corrupt: it is incomplete but gives no cause.");
  }
  return { result: parsed, reason: parsed.reason };
}
