// Results of every kind of step, each with what a report must say of it, known from how it was made.
import { encodeMarks, MARK } from "../../src/result/marks.ts";
import { randomFrom } from "../support/random.ts";
import { failure, finished, host, task } from "../support/results.ts";

const FATES = {
  deployment: ["changed", "ok", "no task ran", "failed", "unreachable", "cut short", "never reached"],
  plan: ["would change", "could change", "would not change", "failed", "unreachable"],
  refusal: ["not applied"],
  impact: ["affected", "skipped, not checked"],
  narrowed: ["changed", "ok", "skipped, not checked", "failed"],
};
export const KINDS = Object.keys(FATES);
const BAD = ["failed", "unreachable", "cut short", "never reached"];

const RECAPS = {
  changed: ["ok", { changed: 1 }],
  "would change": ["ok", { changed: 1 }],
  "no task ran": ["ok", { ok: 0, skipped: 1 }],
  failed: ["failed", { failed: 1 }],
  unreachable: ["unreachable", { ok: 0, unreachable: 1 }],
  "cut short": ["incomplete"],
  "never reached": ["incomplete", { ok: 0 }],
};
const MARKS = { changed: MARK.changed, "would change": MARK.changed, failed: MARK.failed, ok: MARK.ok };

const LABELS = {
  deployment: ["Deployed", "Deployment failed"],
  narrowed: ["Deployed", "Deployment failed"],
  plan: ["Plan", "Plan failed"],
  refusal: ["Not applied"],
  impact: ["Impact report"],
};

export function resultFrom(seed, kind = KINDS[seed % KINDS.length], prefix = "h") {
  const random = randomFrom(seed);
  const fates = [FATES[kind][0], ...random.some(FATES[kind], random.between(0, 4))];
  const groups = Object.fromEntries(
    [...new Set(fates)].map((fate, at) => [
      fate,
      Array.from({ length: random.between(1, 5) }, (_, n) => `${prefix}${at}-${n}`),
    ]),
  );
  const those = (...some) => some.flatMap((fate) => groups[fate] ?? []);
  const entries = (name, hosts, fields = {}) => (hosts.length > 0 ? [{ task: task(name), hosts, ...fields }] : []);
  const planned = (name, hosts, fields) =>
    entries(name, hosts, { match: "content", once: false, shown: "reboot", digests: [], ...fields });
  const ran = Object.keys(groups).filter((fate) => !FATES.impact.includes(fate));
  const isFailed = those(...BAD).length > 0;
  const marks = encodeMarks(Uint8Array.from(ran.flatMap((fate) => groups[fate].map(() => MARKS[fate] ?? 0))));
  const result = finished(
    ran.flatMap((fate) => groups[fate].map((name) => host(name, ...(RECAPS[fate] ?? [])))),
    {
      playbooks: ["site.yml"],
      exitCode: those("failed", "unreachable").length > 0 ? 2 : 0,
      checkMode: kind === "plan",
      tasks: ran.length > 0 ? [{ ...task("Write"), start: 0, duration: 1, handler: false, marks }] : [],
      changes: entries("Write", those("changed", "would change")),
      failures: ["failed", "unreachable"].flatMap((each) =>
        groups[each] ? failure(groups[each], { kind: each }) : [],
      ),
    },
  );
  if (kind === "plan") {
    const all = [
      ...planned("Write", those("would change"), { kind: "change" }),
      ...planned("Run", those("could change"), { kind: "unchecked" }),
    ];
    result.plans = [
      { playbooks: ["site.yml"], inventory: ["hosts"], withDiffs: true, varies: [], entries: all, stored: null },
    ];
  }
  if (kind === "refusal") {
    const fields = {
      kind: "unchecked",
      isNew: random.chance(0.5),
      cause: "source",
      differs: ["port"],
      edited: [],
      approved: "",
    };
    result.approval = { applied: false, outside: planned("Run", those("not applied"), fields), unplanned: [] };
  }
  if (kind === "impact" || kind === "narrowed") {
    const hosts = those(...Object.keys(groups));
    const affected = hosts.filter((name) => !those("skipped, not checked").includes(name));
    result.narrowing = { since: "main", impactOnly: kind === "impact", roles: ["web", "db"], hosts };
    result.affected = [
      {
        playbook: "site.yml",
        play: "Deploy",
        role: "web",
        hosts: affected,
        changed: ["port"],
        unknown: [],
        because: "",
        since: "",
      },
    ];
  }
  return { result, groups, label: LABELS[kind][Number(isFailed)] };
}
