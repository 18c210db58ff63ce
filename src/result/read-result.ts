import * as v from "valibot";
import { nestingDepth, parseExact } from "../text/json.ts";
import {
  COUNT_NAMES,
  FAULT_REASONS,
  HOST_STATES,
  isMapping,
  OUTCOMES,
  PROBLEM_KINDS,
  REFUSAL_CAUSES,
  RENDERED_KINDS,
  type Result,
  UNKNOWN_CAUSES,
  WIDE_SCOPES,
} from "./result.ts";
import { MAX_SHARDS, SCHEMA } from "./result-file.ts";
import { PENDING_KINDS, type StoredPending } from "./stored-plan.ts";
import type { Reason } from "./verdict.ts";

/** Python cannot send a value half as deep. */
const MAX_DEPTH = 1000;

const text = v.string();
const texts = v.array(text);
const count = v.pipe(v.number(), v.integer(), v.minValue(0));
/** Not v.record, which drops keys such as `constructor`. */
const mapping = v.custom<Record<string, unknown>>(isMapping);
const location = { file: v.nullable(text), line: v.nullable(count) };
const taskRef = { play: text, name: text, ...location };
const span = { start: v.number(), duration: v.number() };
const marks = v.pipe(text, v.regex(/^(?!\d)[-a-z\d]*$/));
const taskHosts = { task: v.object(taskRef), hosts: texts };
const shardNumber = v.pipe(count, v.minValue(1), v.maxValue(MAX_SHARDS));
const listOf = <T extends v.ObjectEntries>(entries: T) => v.array(v.object(entries));
/** For a list that the first release did not write. */
const added = <T extends v.GenericSchema>(item: T) => v.optional(v.array(item), () => []);

/** As `listOf`, for a list that can be most of a large file: each item is replaced in turn, so it is never held twice. */
function longListOf<T extends v.ObjectEntries>(entries: T) {
  const item = v.object(entries);
  return v.pipe(
    v.custom<unknown[]>(Array.isArray),
    v.rawTransform(({ dataset: { value: input }, addIssue, NEVER }) => {
      for (const [key, value] of input.entries()) {
        const { success, output, issues } = v.safeParse(item, value, { abortEarly: true });
        if (!success) {
          addIssue({ path: [{ type: "array", origin: "value", input, key, value }, ...(issues[0].path ?? [])] });
          return NEVER;
        }
        input[key] = output;
      }
      return input as v.InferOutput<typeof item>[];
    }),
  );
}

const planEntry = {
  ...taskHosts,
  kind: v.picklist(PENDING_KINDS),
  match: v.picklist(["content", "no_log", "tag"]),
  once: v.boolean(),
  shown: text,
  digests: v.array(v.pipe(text, v.regex(/^[\w-]{16}$/))),
};

const hostSet = count;
const textNumber = v.pipe(v.number(), v.integer());
const PENDING_ROW = v.tupleWithRest(
  [count, count, v.nullable(hostSet), v.picklist(PENDING_KINDS), texts, textNumber, textNumber],
  v.tuple([textNumber, textNumber, textNumber]),
);

export const STORED_PLAN = v.object({
  rule: v.optional(count, 1),
  salt: text,
  sealsChanges: v.boolean(),
  selection: text,
  continuesOnErrors: v.boolean(),
  madeAt: text,
  madeBy: text,
  hosts: texts,
  heldBack: v.array(v.tuple([count, v.picklist(["failed", "unreachable", "incomplete"])])),
  own: texts,
  partialAfter: added(textNumber),
  hostSets: texts,
  texts,
  reads: texts,
  roles: longListOf({
    id: text,
    name: textNumber,
    hostSet,
    source: text,
    tasks: v.array(v.tuple([text, text])),
    // Checked in place. A large plan has 100,000 rows, and the library's copies take far more memory.
    pending: v.array(v.custom<StoredPending>((row) => v.is(PENDING_ROW, row))),
    // Only in a plan of rule 1.
    changes: v.optional(v.array(v.tuple([hostSet, text]))),
  }),
  whole: v.nullable(text),
});
const approved = v.optional(text, "");

const RESULT = v.object({
  title: text,
  playbooks: texts,
  target: v.nullish(v.object({ inventory: texts, limit: v.nullable(texts), tags: texts, skipTags: texts }), null),
  checkouts: added(
    v.object({
      path: text,
      commit: v.nullable(text),
      url: v.nullable(v.pipe(text, v.regex(/^https?:\/\/[\w.:/-]+$/))),
      own: v.boolean(),
    }),
  ),
  origins: added(v.object({ play: text, file: text, via: listOf(location) })),
  ansibleVersion: v.nullable(text),
  galaxy: added(v.object({ kind: v.picklist(["role", "collection"]), name: text, version: text })),
  checkMode: v.boolean(),
  listOnly: v.boolean(),
  startedAt: v.pipe(
    text,
    v.check((time) => !Number.isNaN(Date.parse(time))),
  ),
  duration: v.number(),
  exitCode: v.nullable(count),
  complete: v.boolean(),
  fault: v.nullable(v.object({ reason: v.picklist(FAULT_REASONS), message: text, detail: text, ...location })),
  matched: v.boolean(),
  hosts: longListOf({
    name: text,
    state: v.picklist(HOST_STATES),
    counts: v.object(v.entriesFromList(COUNT_NAMES, count)),
  }),
  plays: listOf({
    name: text,
    position: v.nullish(count, null),
    ...span,
    hostCount: count,
    batches: added(v.object({ ...span, hosts: v.array(count) })),
  }),
  skippedPlays: texts,
  unfinishedPlays: added(v.object(taskHosts)),
  tasks: listOf({
    ...taskRef,
    ...span,
    handler: v.optional(v.boolean(), false),
    marks: v.optional(marks, ""),
    turns: added(v.object({ at: count, attempt: count, marks })),
  }),
  failures: listOf({
    ...taskHosts,
    kind: v.picklist(["failed", "unreachable"]),
    outcome: v.picklist(OUTCOMES),
    noLog: v.boolean(),
    message: text,
    stderr: text,
    stdout: v.optional(text, ""),
    address: v.optional(text, ""),
    isCause: v.optional(v.boolean(), false),
    rc: v.nullable(v.number()),
  }),
  changes: listOf(taskHosts),
  diffs: longListOf({
    ...taskHosts,
    path: text,
    text,
    omitted: v.nullable(v.picklist(["binary", "large", "no_log"])),
    added: v.optional(count, 0),
    removed: v.optional(count, 0),
    attributes: v.optional(text, ""),
  }),
  plans: added(
    v.object({
      playbooks: texts,
      inventory: texts,
      withDiffs: v.boolean(),
      varies: added(text),
      entries: longListOf(planEntry),
      stored: v.nullish(v.array(STORED_PLAN), null),
    }),
  ),
  approval: v.nullish(
    v.object({
      applied: v.boolean(),
      outside: listOf({
        ...planEntry,
        isNew: v.boolean(),
        cause: v.optional(v.picklist(REFUSAL_CAUSES), "source"),
        differs: added(text),
        edited: added(text),
        approved,
      }),
      unplanned: listOf({ ...taskHosts, difference: v.optional(text, ""), approved }),
    }),
    null,
  ),
  narrowing: v.nullish(v.object({ since: text, impactOnly: v.boolean(), roles: texts, hosts: texts }), null),
  affected: added(
    v.object({
      playbook: text,
      play: text,
      role: text,
      hosts: texts,
      changed: texts,
      unknown: texts,
      because: text,
      since: v.optional(text, ""),
    }),
  ),
  wide: added(v.object({ ...taskHosts, scope: v.picklist(WIDE_SCOPES), why: text })),
  inFlight: listOf(taskHosts),
  changedAgain: listOf(taskHosts),
  brokeOnSecondRun: added(text),
  missed: added(v.object({ ...taskHosts, kind: v.picklist(["task", "handler", "play"]) })),
  problems: added(
    v.object({
      ...taskHosts,
      ...location,
      kind: v.picklist(PROBLEM_KINDS),
      message: text,
      suggestion: text,
      via: texts,
      certain: v.boolean(),
      new: v.nullable(v.boolean()),
    }),
  ),
  validation: v.nullish(
    v.object({
      isAlone: v.boolean(),
      isGate: v.boolean(),
      comparedWith: text,
      hosts: texts,
      checked: count,
      partly: count,
      unknown: listOf({ cause: v.picklist(UNKNOWN_CAUSES), names: texts }),
    }),
    null,
  ),
  rendered: added(
    v.object({
      ...taskHosts,
      kind: v.picklist(RENDERED_KINDS),
      module: text,
      path: v.nullable(text),
      diff: text,
      summary: text,
      causes: texts,
      complete: v.boolean(),
      handlers: texts,
      remains: texts,
    }),
  ),
  comparison: v.nullish(v.object({ ref: text, drift: v.nullable(listOf(taskHosts)) }), null),
  owedHandlers: added(v.object({ ...taskHosts, isSure: v.boolean() })),
  unrecorded: v.optional(text, ""),
  unmatched: added(v.object({ kind: v.picklist(["tags", "skip_tags", "limit", "hosts"]), word: text, ...location })),
  customStats: v.object({
    run: mapping,
    hosts: v.custom<Result["customStats"]["hosts"]>(
      (hosts) => isMapping(hosts) && Object.values(hosts).every(isMapping),
    ),
    aggregated: texts,
    ownShare: v.optional(mapping, () => ({})),
    hidden: v.optional(
      v.custom<Record<string, string>>((names) => isMapping(names) && v.is(texts, Object.values(names))),
      () => ({}),
    ),
  }),
  ansibleWarnings: texts,
  notes: listOf({ level: v.picklist(["warning", "notice"]), text }),
  attempts: listOf({
    hostCount: count,
    exitCode: v.nullable(count),
    duration: v.number(),
    recovered: texts,
    remaining: texts,
  }),
  shard: v.nullable(v.object({ index: shardNumber, total: shardNumber, fleet: v.nullable(text) })),
  passedOn: added(v.object({ play: text, position: count, hosts: texts })),
  missingShards: texts,
}) satisfies v.GenericSchema<unknown, Result>;

/** A problem is the rest of a sentence that starts with the file's name. */
export function readResult(content: string): { result: Result; reason: Reason } | { problem: string } {
  if (nestingDepth(content) > MAX_DEPTH) return { problem: `is nested deeper than the limit of ${MAX_DEPTH} levels.` };
  let parsed: { schema?: unknown; reason: Reason } | null;
  try {
    parsed = parseExact(content);
  } catch {
    return { problem: "is corrupt: it is not valid JSON. Check that its upload finished." };
  }
  const schema = parsed?.schema;
  if (typeof schema === "number" && schema > SCHEMA) {
    return {
      problem: `has schema version ${schema}, newer than this release's ${SCHEMA}. Upgrade the action in this job.`,
    };
  }
  if (!parsed || schema !== SCHEMA) return { problem: "is not a result file of this action. Narrow the glob." };
  const wrong = (path: string | null): { problem: string } => ({
    problem: `is corrupt: "${path}" is missing or wrong.`,
  });
  if (!v.is(text, parsed.reason)) return wrong("reason");
  const { success, output, issues } = v.safeParse(RESULT, parsed, { abortEarly: true });
  if (!success) return wrong(v.getDotPath(issues[0]));
  if (!output.complete && !output.fault && output.missingShards.length === 0) {
    return { problem: "is corrupt: it is incomplete but gives no cause." };
  }
  return { result: output, reason: parsed.reason };
}
