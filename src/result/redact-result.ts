import { joinHosts } from "./grouping.ts";
import { joinTimelines } from "./join.ts";
import type * as model from "./result.ts";
import { isMapping, type Result, warning } from "./result.ts";
import type { StoredPlan } from "./stored-plan.ts";
import { byName } from "./tally.ts";

export interface Cleaners {
  /** Redacts free text, and takes control characters out of it. */
  text(text: string): string;
  /** The same for a name or a path, which a vault's values leave whole. */
  data(text: string): string;
  /** Redacts a value of `set_stats` as data, and changes nothing else in it. */
  value(text: string): string;
  /** Whether the text holds a secret of any kind. */
  isSecret(text: string): boolean;
}

type Rule<T> = (value: T) => T;

/** True for a type that can hold any text at all. A union of fixed words cannot. */
type HoldsText<T> = string extends T
  ? true
  : T extends readonly (infer Item)[]
    ? HoldsText<Item>
    : T extends object
      ? { [Key in keyof T]-?: HoldsText<T[Key]> }[keyof T]
      : false;

/** A rule for every field that can hold text, so that a new one without a rule does not compile. */
type Rules<T> = { [Key in keyof T as true extends HoldsText<T[Key]> ? Key : never]-?: Rule<T[Key]> };

function fields<T extends object>(rules: Rules<T>): Rule<T> {
  const entries = Object.entries(rules) as [keyof T, Rule<T[keyof T]>][];
  return (value) => ({ ...value, ...Object.fromEntries(entries.map(([key, rule]) => [key, rule(value[key])])) });
}

const each =
  <T>(rule: Rule<T>): Rule<T[]> =>
  (values) =>
    values.map(rule);
const orNull =
  <T>(rule: Rule<T>): Rule<T | null> =>
  (value) =>
    value === null ? null : rule(value);
/** For text that the action made from no input. */
const ours: Rule<string> = (text) => text;

/**
 * Redacts every text in a result, field by field: a password such as `ok` or `1` must not damage its structure.
 * Host names are left until now because retries need the real ones.
 */
export function redactResult(result: Result, cleaners: Cleaners): Result {
  const { text, data } = cleaners;
  const renamed = hostRenames(result, data);
  const host: Rule<string> = (name) => renamed.get(name) ?? name;
  const hosts: Rule<string[]> = renamed.size > 0 ? each(host) : (names) => names;
  // From the source, which has hosts that no run had.
  const sourceHosts = each((name: string) => data(host(name)));
  const texts = each(text);
  const names = each(data);
  const location = { file: orNull(data) };
  const taskRef = { ...location, play: text, name: text };
  const taskHosts = { task: fields<model.TaskRef>(taskRef), hosts };
  const entries = each(fields<model.TaskHosts>(taskHosts));
  const planEntry = { ...taskHosts, shown: text, digests: each(ours) };
  const values = valuesRule(cleaners);
  const redacted = fields<Result>({
    title: data,
    playbooks: names,
    target: orNull(fields<model.Target>({ inventory: names, limit: orNull(names), tags: names, skipTags: names })),
    checkouts: each(
      fields<model.Checkout>({
        path: data,
        commit: orNull(data),
        url: (url) => (url && data(url) === url ? url : null),
      }),
    ),
    origins: each(fields<model.Origin>({ play: text, file: data, via: each(fields<model.Location>(location)) })),
    ansibleVersion: orNull(ours),
    galaxy: each(fields<model.GalaxyContent>({ name: data, version: data })),
    startedAt: ours,
    fault: orNull(fields<model.Fault>({ ...location, message: text, detail: text })),
    hosts: each(fields<model.Host>({ name: host })),
    plays: each(fields<model.Play>({ name: text })),
    skippedPlays: texts,
    unfinishedPlays: entries,
    tasks: each(fields<model.Task>({ ...taskRef, marks: ours, turns: (turns) => turns })),
    failures: each(fields<model.Failure>({ ...taskHosts, message: text, stderr: text, stdout: text, address: text })),
    changes: entries,
    diffs: each(fields<model.Diff>({ ...taskHosts, path: text, text, attributes: text })),
    plans: each(
      fields<model.Plan>({
        playbooks: names,
        inventory: names,
        varies: names,
        entries: each(fields<model.PlanEntry>(planEntry)),
        // All else in it is digests, and the names of hosts that hold no secret.
        stored: orNull(each((stored) => ({ ...stored, texts: texts(stored.texts) }))),
      }),
    ),
    approval: orNull(
      fields<model.Approval>({
        outside: each(fields<model.Refusal>({ ...planEntry, differs: texts, edited: texts, approved: text })),
        unplanned: each(fields<model.Unplanned>({ ...taskHosts, difference: ours, approved: text })),
      }),
    ),
    narrowing: orNull(fields<model.Narrowing>({ since: data, roles: texts, hosts: each(data) })),
    affected: each(
      fields<model.Affected>({
        playbook: data,
        play: text,
        role: text,
        hosts: sourceHosts,
        changed: texts,
        unknown: texts,
        because: text,
        since: data,
      }),
    ),
    wide: each(fields<model.WideTask>({ ...taskHosts, hosts: sourceHosts, why: text })),
    inFlight: entries,
    changedAgain: entries,
    brokeOnSecondRun: hosts,
    missed: each(fields<model.Missed>(taskHosts)),
    problems: each(
      fields<model.Problem>({
        ...taskHosts,
        ...location,
        hosts: sourceHosts,
        message: text,
        suggestion: text,
        via: texts,
      }),
    ),
    validation: orNull(
      fields<model.Validation>({
        comparedWith: data,
        hosts: sourceHosts,
        unknown: each((some) => ({ ...some, names: texts(some.names) })),
      }),
    ),
    rendered: each(
      fields<model.RenderedChange>({
        ...taskHosts,
        hosts: sourceHosts,
        module: text,
        path: orNull(text),
        diff: text,
        summary: text,
        causes: texts,
        handlers: texts,
        remains: texts,
      }),
    ),
    comparison: orNull(fields<model.Comparison>({ ref: data, drift: orNull(entries) })),
    owedHandlers: each(fields<model.OwedHandler>({ ...taskHosts, hosts: sourceHosts })),
    unrecorded: text,
    unmatched: each(fields<model.Unmatched>({ ...location, word: text })),
    customStats: fields<model.CustomStats>({
      run: values,
      hosts: (byHost) =>
        Object.fromEntries(
          Object.keys(byHost)
            .sort()
            .map((name) => [host(name), values(byHost[name] ?? {})]),
        ),
      aggregated: each(cleaners.value),
      hidden: () => hiddenStats(result.customStats, cleaners),
      ownShare: values,
    }),
    ansibleWarnings: texts,
    notes: each(fields<model.Note>({ text })),
    attempts: each(fields<model.Attempt>({ recovered: hosts, remaining: hosts })),
    shard: orNull(fields<model.Shard>({ fleet: orNull(ours) })),
    // No other shard's file could confirm a name that is redacted.
    passedOn: each(
      fields<model.PassedOn>({ play: text, hosts: (names) => names.filter((name) => data(name) === name) }),
    ),
    missingShards: each(ours),
  })(result);
  if (renamed.size === 0) return redacted;
  const sorted = { hosts: redacted.hosts.toSorted(byName), startedAt: result.startedAt };
  return { ...redacted, ...sorted, ...joinTimelines([redacted], sorted, "apart") };
}

/** A value that a playbook exports is its to export, so a vault's secrets stay in it for the output. All else must hide it. */
function hiddenStats({ run, hosts, hidden }: model.CustomStats, cleaners: Cleaners): Record<string, string> {
  const holdsSecret = (item: unknown): boolean =>
    typeof item === "object" && item !== null
      ? Object.entries(item).flat().some(holdsSecret)
      : cleaners.isSecret(cleaners.value(String(item)));
  const found = [run, ...Object.values(hosts)]
    .flatMap(Object.entries)
    .filter(holdsSecret)
    .map(([name]) => [name, name]);
  const entries = [...found, ...Object.entries(hidden)] as [string, string][];
  return Object.fromEntries(entries.map(([name, shown]) => [cleaners.value(name), cleaners.text(shown)]));
}

/** For a run in which some secret is not known, so that nothing that a host said can be vouched for. */
export function withoutHostText(result: Result): Result {
  const { run, hosts } = result.customStats;
  const names = [run, ...Object.values(hosts)].flatMap(Object.keys);
  const text =
    "The action could not learn every secret that Ansible decrypted, so its output was held back from then on, and the reports have no diffs or messages. " +
    "A decrypted text over 1 MB causes this. To see them anyway, set redact_vault: false.";
  const blank = <T extends model.PlanEntry>(entry: T): T => ({ ...entry, shown: "" });
  const withoutTexts = (stored: StoredPlan): StoredPlan => ({ ...stored, texts: [] });
  return {
    ...result,
    fault: result.fault && { ...result.fault, detail: "" },
    failures: joinHosts(
      result.failures.map((failure) => ({ ...failure, message: "Held back.", stderr: "", stdout: "", address: "" })),
    ),
    diffs: [],
    skippedPlays: result.skippedPlays.map(() => "***"),
    plans: result.plans.map((plan) => ({
      ...plan,
      entries: plan.entries.map(blank),
      stored: plan.stored?.map(withoutTexts) ?? null,
    })),
    approval: result.approval && {
      ...result.approval,
      outside: result.approval.outside.map((each) => ({ ...blank(each), edited: [], approved: "" })),
      unplanned: result.approval.unplanned.map((each) => ({ ...each, approved: "" })),
    },
    problems: result.problems.map((each) => ({ ...each, message: "It fails", suggestion: "" })),
    ansibleWarnings: [],
    customStats: { ...result.customStats, hidden: Object.fromEntries(names.map((name) => [name, name])) },
    notes: [warning(text), ...result.notes],
  };
}

function valuesRule({ value }: Cleaners): Rule<Record<string, unknown>> {
  const any: Rule<unknown> = (item) => {
    if (typeof item === "string") return value(item);
    if (typeof item === "number" || typeof item === "bigint")
      return value(String(item)) === String(item) ? item : "***";
    if (Array.isArray(item)) return item.map(any);
    return isMapping(item) ? mapping(item) : item;
  };
  const mapping: Rule<Record<string, unknown>> = (values) =>
    Object.fromEntries(Object.entries(values).map(([name, item]) => [value(name), any(item)]));
  return mapping;
}

/** Hosts whose names redact alike are numbered, so that none hides another, here or in a merge of shards. */
function hostRenames(result: Result, text: Rule<string>): Map<string, string> {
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
  return renamed;
}
