// What a task's options say to a reader: what it acts on, and how that has changed.
import type { Rendering } from "../record/rendering-event.ts";
import { changedPlaceholders, shown, withoutNames } from "./placeholders.ts";

const MAX_QUOTED = 80;
const PACKAGES = /^(?:package|apt|yum|dnf5?|pacman|apk|zypper|pkgng|homebrew|pip|snap|chocolatey)$/;
/** These are options only with `state: absent`, and else the task's text. */
const TEXT_OPTIONS = ["line", "block"];
const LEFT_BEHIND: [noun: string, modules: RegExp][] = [
  ["file", /^(?:template|copy|file|get_url|assemble)$/],
  ["user", /^user$/],
  ["group", /^group$/],
  ["package", PACKAGES],
  ["cron job", /^cron$/],
];

type Value = Rendering["options"][string] | undefined;

export const moduleOf = ({ action }: Pick<Rendering, "action">): string => action.replace(/^(?:.*\.)?(?:win_)?/, "");

function nameIn({ options }: Rendering): Value {
  return options.name ?? options.package ?? options.user;
}

/** What it acts on, if that is one thing. */
export function subjectOf(rendering: Rendering): string {
  const name = nameIn(rendering);
  return rendering.path ?? (typeof name === "string" ? name : "");
}

export function optionsText({ options }: Rendering): string {
  const textOf = ([name, value]: [string, string | string[]]): string => {
    const lines = typeof value === "string" ? value.replace(/\n$/, "").split("\n") : value;
    return typeof value === "string" && lines.length === 1
      ? `${name}: ${lines[0]}\n`
      : `${name}:\n${lines.map((line) => `  ${line}\n`).join("")}`;
  };
  return Object.entries(options).map(textOf).join("");
}

/** Such as `the user carol`, with whether it is to be there. */
export function thingsOf(rendering: Rendering): { thing: string; isPresent: boolean }[] {
  const [noun] = LEFT_BEHIND.find(([, modules]) => modules.test(moduleOf(rendering))) ?? [];
  const given = noun === "file" ? rendering.path : nameIn(rendering);
  if (!noun || !given) return [];
  const names = typeof given !== "string" ? given.map(itemIn) : noun === "package" ? given.split(",") : [given];
  const isPresent = !["absent", "removed"].includes(String(rendering.options.state));
  // A package that gets another version is still managed.
  const bare = (name: string): string =>
    (noun === "package" ? name.replace(/[=<>].*/, "") : name.replace(/\/$/, "")).trim();
  return names.map((name) => ({ thing: `the ${noun} ${bare(shown(name))}`, isPresent }));
}

const itemIn = (line: string): string => line.replace(/^- /, "");
const listName = (rendering: Rendering, option: string): string =>
  PACKAGES.test(moduleOf(rendering)) && ["name", "package"].includes(option) ? "the packages" : option;

/** For an item of a loop that only one commit has. */
export function itemSummary(rendering: Rendering, isAdded: boolean): string {
  const [subject, list] = [shown(subjectOf(rendering)) || "an item", listName(rendering, "name")];
  return `${subject} is ${isAdded ? "added to" : "taken from"} ${list === "name" ? "the loop" : list}`;
}

/** Such as `carol: state present → absent`. Empty if the options are the same, or only a diff can say it. */
export function changeSummary(before: Rendering, after: Rendering): string {
  const changed = changedPlaceholders(optionsText(before), optionsText(after));
  const bare = (value: Value): string => withoutNames(JSON.stringify(value) ?? "");
  const clauses = Object.keys({ ...after.options, ...before.options }).flatMap((option) => {
    const [old, now] = [before.options[option], after.options[option]];
    const isTheText = TEXT_OPTIONS.includes(option) && (before.text ?? after.text) !== null;
    if (bare(old) === bare(now) || isTheText) return [];
    if (shown(String(old)) === shown(String(now))) return `${option} has changed`;
    if (typeof old === "string" || typeof now === "string")
      return `${option} ${shown(String(old ?? "not set"))} → ${shown(String(now ?? "not set"), changed)}`;
    const only = (some: string[] = [], others: string[] = []): string[] =>
      some
        .filter((line) => !others.some((other) => bare(other) === bare(line) || shown(other) === shown(line)))
        .map(itemIn);
    const list = listName(after, option);
    const clauses = [
      ...only(now, old).map((item) => `${shown(item, changed)} is added to ${list}`),
      ...only(old, now).map((item) => `${shown(item)} is taken from ${list}`),
    ];
    return clauses.length > 0 ? clauses : `${list} has changed`;
  });
  if (before.text && after.text && before.text.includes("\r\n") !== after.text.includes("\r\n"))
    clauses.push(`line endings ${after.text.includes("\r\n") ? "LF → CRLF" : "CRLF → LF"}`);
  const subject = subjectOf(before) === subjectOf(after) && shown(subjectOf(after));
  const text = clauses.map((clause) => (clause.length > 2 * MAX_QUOTED || clause.includes("\n") ? "…" : clause));
  return clauses.length === 0 ? "" : `${subject ? `${subject}: ` : ""}${[...new Set(text)].join("; ")}`;
}
