import { affectedHosts, roleLabel } from "../result/affected.ts";
import { groupBy } from "../result/grouping.ts";
import type { Result } from "../result/result.ts";
import { stringifyExact } from "../text/json.ts";
import { formatSeconds } from "../text/words.ts";
import type { Entry, Section, Words } from "./view.ts";

/** A role that several plays run for one reason is one entry. */
export function affectedSections({ narrowing, affected }: Result): Section[] {
  if (!narrowing || narrowing.since === "ever") return [];
  const alike = groupBy(affected, (each) =>
    JSON.stringify([roleLabel(each), each.changed, each.unknown, each.because]),
  );
  const listed = (label: string, names: string[]): Words[] => (names.length > 0 ? [[label, { names }]] : []);
  const entries = alike.map((group): Entry => {
    const [{ role, play, changed, unknown, because }] = group;
    return {
      subject: role ? [{ names: [role] }] : ["The tasks of ", { names: [play] }],
      hosts: affectedHosts(group),
      remarks: [
        ...listed("changed: ", changed),
        ...listed("could not be compared: ", unknown),
        ...(because ? [[{ text: because }]] : []),
      ],
    };
  });
  const intro = [[narrowing.impactOnly ? "Nothing was run." : "Anything else was skipped, and not checked."]];
  const chosen = new Set(affected.map(roleLabel));
  const others = narrowing.roles.filter((role) => !chosen.has(role));
  return [
    { topic: "affected", title: "What is affected", intro, entries },
    {
      topic: "affected",
      title: narrowing.impactOnly ? "What would be skipped" : "What was skipped",
      entries: others.length > 0 ? [{ subject: [{ names: others }], hosts: [] }] : [],
    },
  ];
}

export function unfinishedSections({ unfinishedPlays }: Result): Section[] {
  const entries = unfinishedPlays.map(({ task, hosts }): Entry => ({ subject: [{ names: [task.play] }], hosts }));
  return [{ topic: "trouble", title: "Plays that were not finished", entries }];
}

export function attemptSections({ attempts }: Result): Section[] {
  const rows = attempts.map(({ hostCount, duration, recovered, remaining }, index): Words[] => [
    [String(index + 1)],
    [String(hostCount)],
    [formatSeconds(duration)],
    [{ hosts: recovered }],
    [{ hosts: remaining }],
  ]);
  const table = { header: ["Attempt", "Hosts", "Time", "Recovered", "Not done"], rows, noun: "attempt" };
  return [{ topic: "trouble", title: "Attempts", table, entries: [] }];
}

export function extraSections(result: Result): Section[] {
  const folded = { topic: "extra", isFolded: true } as const;
  const [warnings, values] = [warningEntries(result), customStatLines(result)];
  const galaxy = result.galaxy.map(
    ({ kind, name, version }): Entry => ({
      subject: [`${kind} `, { names: [name] }, ...(version ? [" ", { names: [version] }] : [])],
      hosts: [],
    }),
  );
  const stats = values.length > 0 ? [outputEntry(values.join("\n"))] : [];
  return [
    { ...folded, title: `Warnings from Ansible (${warnings.length})`, entries: warnings, isOutput: true },
    { ...folded, title: `Values from set_stats (${values.length})`, entries: stats, isOutput: true },
    { ...folded, title: `From Galaxy (${galaxy.length})`, entries: galaxy },
  ];
}

const outputEntry = (text: string): Entry => ({ hosts: [], excerpts: [{ caption: "", hosts: [], text }] });

function warningEntries({ ansibleWarnings }: Result): Entry[] {
  const placed = ansibleWarnings.map((warning) => {
    const [, text = warning, file, line] = /^(.*) Origin: (.+):(\d+)$/.exec(warning) ?? [];
    return { text, places: file ? [{ file, line: Number(line) }] : [] };
  });
  return groupBy(placed, ({ text }) => text).map((group) => ({
    // Wrapped, since a code block would run off the screen.
    ...outputEntry(group[0].text.replace(/(.{60,110}) (?=.{10})/g, "$1\n")),
    places: group.flatMap(({ places }) => places),
  }));
}

function customStatLines({ customStats: { run, hosts, hidden } }: Result): string[] {
  const linesOf = (prefix: string, values: Record<string, unknown>): string[] =>
    Object.entries(values).map(
      ([name, value]) =>
        prefix + (Object.hasOwn(hidden, name) ? `${hidden[name]}: ***` : `${name}: ${stringifyExact(value)}`),
    );
  return [...linesOf("", run), ...Object.entries(hosts).flatMap(([host, values]) => linesOf(`[${host}] `, values))];
}
