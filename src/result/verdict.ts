import { cutEnd } from "../text/cut.ts";
import { oneLine } from "../text/words.ts";
import { scopeSentence } from "./affected.ts";
import { badEndingClauses, named, quoted, short, taskNames } from "./clauses.ts";
import { earlierWork } from "./earlier-work.ts";
import { distinctHosts } from "./grouping.ts";
import { owedSentences } from "./owed-words.ts";
import { failingProblems, problemsClause, problemsSentence } from "./problem.ts";
import { renderedClause } from "./rendered.ts";
import { type Fault, type Note, type Refusal, type Result, type TaskHosts, type Unmatched, warning } from "./result.ts";
import { success, successNotes } from "./success-words.ts";
import { hostsThatEnded, hostsWith, planEntries } from "./tally.ts";

export const FAIL_ON = [
  "changed",
  "rescued",
  "ignored",
  "unmatched",
  "unchecked",
  "unplanned",
  "problems",
  "rendered_changes",
] as const;

export type Tolerance = { hosts: number } | { percent: number };

export interface Gates {
  maxFailedHosts: Tolerance;
  maxUnreachableHosts: Tolerance;
  failOn: (typeof FAIL_ON)[number][];
  allowEmpty: boolean;
}

export const STRICT_GATES: Gates = {
  maxFailedHosts: { hosts: 0 },
  maxUnreachableHosts: { hosts: 0 },
  failOn: [],
  allowEmpty: false,
};

export type Reason =
  | Fault["reason"]
  | "failed_hosts"
  | "unreachable_hosts"
  | "incomplete"
  | "no_hosts"
  | "plan_changed"
  | Gates["failOn"][number]
  | "not_idempotent"
  | "unrecorded"
  | "none";

export interface Verdict {
  status: "success" | "failure" | "cancelled";
  reason: Reason;
  /** One sentence, with names but none of the hosts' output. */
  message: string;
  /** For a report, where it differs: `message` is an output, and keeps the wording that was released. */
  headline?: string;
  /** A sentence for each other thing that went wrong. */
  others?: string[];
  notes: Note[];
}

type Finding = [Reason, string] | null;
type Rule = (result: Result, gates: Gates) => Finding;

/** The first rule that finds something gives the reason. */
const RULES: Rule[] = [
  (result) => (result.fault && result.fault.reason !== "ansible_error" ? faultFinding(result, result.fault) : null),
  (result) => (failingProblems(result).length > 0 ? ["problems", problemsSentence(result)] : null),
  (result, gates) => tooMany(result, "failed", gates.maxFailedHosts),
  (result, gates) => tooMany(result, "unreachable", gates.maxUnreachableHosts),
  incomplete,
  (result) => (result.fault ? faultFinding(result, result.fault) : null),
  noHosts,
  planChanged,
  failOn,
  // In a merge, a tolerance can cover what kept a shard from applying.
  ({ approval }) =>
    approval?.applied === false ? ["incomplete", "A fresh plan failed, so it was not applied."] : null,
  ({ changedAgain }) =>
    changedAgain.length > 0 ? ["not_idempotent", `A second run changed ${taskNames(changedAgain)} again.`] : null,
  ({ unrecorded }) => (unrecorded ? ["unrecorded", unrecorded] : null),
];

export function judge(result: Result, gates: Gates): Verdict {
  for (const rule of RULES) {
    const finding = rule(result, gates);
    if (!finding) continue;
    const [reason, found] = finding;
    const message = `${found} ${earlierWork(result)}`.trimEnd();
    const notes: Note[] =
      result.approval?.applied === false && reason !== "plan_changed"
        ? [{ level: "notice", text: "This was the fresh plan, in check mode. Nothing was applied." }]
        : [];
    const others = otherProblems(result, gates, message);
    const status = reason === "cancelled" ? "cancelled" : "failure";
    // A report lists the problems right below.
    const headline = reason === "problems" && { headline: `${problemsClause(result)}.` };
    return { status, reason, message, ...headline, others, notes };
  }
  const sentenceOf = (form: "message" | "headline"): string =>
    [result.comparison && `${renderedClause(result)}.`, scopeSentence(result), success(result, form)]
      .filter(Boolean)
      .join(" ");
  return {
    status: "success",
    reason: "none",
    message: sentenceOf("message"),
    headline: sentenceOf("headline"),
    notes: [...owedSentences(result).map(warning), ...successNotes(result)],
  };
}

/** The first rule gives the reason, and must not hide what the later ones would have found. */
function otherProblems(result: Result, gates: Gates, message: string): string[] {
  const { fault, missingShards, missed, changedAgain, approval } = result;
  const ofHosts = badEndingClauses(result).filter((clause) => !message.includes(clause));
  const sentences = [
    fault?.message,
    ofHosts.length > 0 && `${ofHosts.join("; ")}.`,
    missingShards.length > 0 && incomplete(result)?.[1],
    missed.length > 0 && missedWork(result),
    planChanged(result)?.[1],
    // A fresh plan's changes are not the apply's.
    ...(approval?.applied === false ? [] : gates.failOn).map(
      (gate) => failOn(result, { ...gates, failOn: [gate] })?.[1],
    ),
    changedAgain.length > 0 && `A second run changed ${taskNames(changedAgain)} again.`,
    result.unrecorded,
    ...owedSentences(result),
  ];
  return sentences.filter((each): each is string => !!each && !message.includes(each.replace(/\.$/, "")));
}

/** Up to 2.18, a YAML error opens with a complaint that the file is not JSON. */
const GISTS = [/^(Syntax Error while loading YAML\.\n.*)/m, /^(?:ERROR!|\[ERROR\]:|\S+: error:) (.*)/, /(.+)$/];

/** The verdict's sentence, with the gist of Ansible's own error where that is the reason. */
export function verdictWithCause(result: Result, verdict: Verdict): string {
  const explains = verdict.reason === "ansible_error" || verdict.reason === "incomplete";
  const detail = explains ? (result.fault?.detail ?? "") : "";
  const gist = GISTS.map((pattern) => pattern.exec(detail)?.[1]).find(Boolean);
  return gist ? `${verdict.message.replace(/\.$/, "")}: ${cutEnd(oneLine(gist), 300)}` : verdict.message;
}

function faultFinding({ inFlight }: Result, { reason, message, detail }: Fault): Finding {
  if (inFlight.length === 0 || detail || reason === "unanswered_prompt") return [reason, message];
  const hosts = [...new Set(inFlight.flatMap((entry) => entry.hosts))];
  return [reason, `${message.replace(/\.$/, "")} while ${taskNames(inFlight)} was running on ${named(hosts)}.`];
}

function tooMany(result: Result, state: "failed" | "unreachable", tolerance: Tolerance): Finding {
  const allowed = "hosts" in tolerance ? tolerance.hosts : Math.floor((result.hosts.length * tolerance.percent) / 100);
  const hosts = hostsThatEnded(result, state);
  const broke = new Set(result.brokeOnSecondRun);
  if (hosts.some((host) => broke.has(host))) {
    return [
      `${state}_hosts`,
      `The idempotence run went wrong, and no tolerance covers that: ${badEndingClauses(result).join("; ")}.`,
    ];
  }
  if (hosts.length <= allowed) return null;
  const limit = allowed > 0 ? `, and max_${state}_hosts allows ${allowed}` : "";
  const drifted = result.checkMode ? hostsWith(result, "changed") : [];
  const drift = drifted.length > 0 ? ` Tasks would change ${named(drifted)}.` : "";
  return [`${state}_hosts`, `${badEndingClauses(result).join("; ")}${limit}.${drift}`];
}

function incomplete(result: Result): Finding {
  const { missingShards, skippedPlays } = result;
  if (missingShards.length > 0) return ["incomplete", `No result was found for shard ${named(missingShards)}.`];
  // With no final stats, Ansible's error is the cause and the hosts it cut short are only the effect.
  if (!result.complete) return null;
  if (result.missed.length > 0) return ["incomplete", missedWork(result)];
  if (hostsThatEnded(result, "incomplete").length > 0) {
    return ["incomplete", `Ansible gave up early: ${badEndingClauses(result).join("; ")}.`];
  }
  return skippedPlays.length > 0 ? ["incomplete", `Ansible gave up before running ${quoted(skippedPlays)}.`] : null;
}

function missedWork({ missed }: Result): string {
  const clauses = (["task", "handler", "play"] as const).flatMap((kind) => {
    const entries = missed.filter((entry) => entry.kind === kind);
    return entries.length > 0 ? [`the ${kind} ${taskNames(entries)} on ${named(distinctHosts(entries))}`] : [];
  });
  return `Work was left undone: ${clauses.join("; ")}.`;
}

export function unmatchedText({ kind, word }: Unmatched): string {
  const what = {
    tags: `The tag "${short(word)}" matches no task`,
    skip_tags: `The tag "${short(word)}", which is to be skipped, matches no task`,
    limit: `The limit entry "${short(word)}" matches no host or group`,
    hosts: `A play's hosts, "${short(word)}", match no host or group`,
  };
  return what[kind];
}

function noHosts(result: Result, gates: Gates): Finding {
  if (result.matched || result.listOnly || gates.allowEmpty) return null;
  return ["no_hosts", "No play matched a host, so nothing ran: check the inventory and limit, or set allow_empty."];
}

function planChanged({ approval }: Result): Finding {
  const outside = approval?.outside ?? [];
  if (outside.length === 0) return null;
  const what = `${taskNames(outside)} on ${named(distinctHosts(outside))}`;
  const has = (cause: Refusal["cause"]): boolean => outside.some((each) => each.cause === cause);
  const differing = [...new Set(outside.flatMap(({ differs }) => differs))];
  const causes = [
    has("source") && `The source has changed since the plan${differing.length > 0 ? `: ${named(differing)}` : ""}.`,
    has("removed") && "A planned task would no longer run.",
    has("order") && "Planned tasks would run in another order.",
    has("edit") && "A file is no longer as the plan found it, as after an edit by hand, and would be overwritten.",
    has("host") &&
      "With the same source, a host would get more than the plan showed. If a task's content is meant to vary, as a timestamp does, tag it plan_varies.",
  ];
  const sentences = [`Nothing was applied, because the approved plan does not cover ${what}.`, ...causes];
  return ["plan_changed", `${sentences.filter(Boolean).join(" ")} Plan again, and approve that.`];
}

function failOn(result: Result, gates: Gates): Finding {
  const onHosts = (verb: string, count: "changed" | "rescued" | "ignored"): string | undefined => {
    const hosts = hostsWith(result, count);
    return hosts.length > 0 ? `${verb} ${named(hosts)}` : undefined;
  };
  const byTasks = (entries: TaskHosts[], what: string): string | undefined =>
    entries.length > 0 ? `${taskNames(entries)} ${what}` : undefined;
  const happened: Record<Gates["failOn"][number], () => string | undefined> = {
    changed: () => onHosts(result.checkMode ? "Tasks would change" : "Tasks changed", "changed"),
    rescued: () => onHosts("A rescue ran on", "rescued"),
    ignored: () => onHosts("Errors were ignored on", "ignored"),
    unmatched: () => result.unmatched.map(unmatchedText)[0],
    unchecked: () => byTasks(planEntries(result, "unchecked"), "could not be previewed"),
    unplanned: () => byTasks(result.approval?.unplanned ?? [], "changed a host outside the plan"),
    // It has a rule of its own, since nothing runs after it.
    problems: () => undefined,
    rendered_changes: () => {
      if (!result.comparison) return "Nothing was compared with a Git ref";
      return result.rendered.length > 0 ? renderedClause(result) : undefined;
    },
  };
  for (const gate of FAIL_ON.filter((name) => gates.failOn.includes(name))) {
    const what = happened[gate]();
    if (what) return [gate, `${what}, and fail_on lists "${gate}".`];
  }
  return null;
}
