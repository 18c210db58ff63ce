// biome-ignore-all lint/suspicious/noControlCharactersInRegex: XML has no way to write them
import { incompleteHosts } from "../result/clauses.ts";
import { distinctHosts, groupBy, indexBy, taskKey } from "../result/grouping.ts";
import { placeText } from "../result/location.ts";
import { type MarkName, marksIn } from "../result/marks.ts";
import { failingProblems, problemText } from "../result/problem.ts";
import type { Failure, Result, Task, TaskRef } from "../result/result.ts";
import { type Verdict, verdictWithCause } from "../result/verdict.ts";
import { cutEnd, cutMiddle } from "../text/cut.ts";
import { listOf, oneLine, plural } from "../text/words.ts";
import { failureText, joinAlikeFailures } from "../view/failure-text.ts";

/** With these, and no case for each host, the size does not grow with the fleet. */
const MAX_PROBLEMS = 200;
const MAX_PASSES = 2000;
const MAX_TEXT = 3000;
const MAX_HANDLED_TEXT = 300;
const RUN = "The run";
const NOT_RUN: MarkName[] = ["skipped", "idle", "unchecked", "notified"];

interface Case {
  suite: string;
  name: string;
  file?: string | null;
  seconds: number;
  kind: "passed" | "skipped" | "failure" | "error";
  message?: string;
  text?: string;
}

const isProblem = ({ kind }: Case): boolean => kind === "failure" || kind === "error";
const ranNowhere = (marks: MarkName[]): boolean => marks.length > 0 && marks.every((mark) => NOT_RUN.includes(mark));

/** A suite for each play and a case for each task. It fails whenever the step does. */
export function junitOf(result: Result, verdict: Verdict): string {
  const all = [...taskCases(result), ...cutShortCases(result), ...owedCases(result), ...problemCases(result)];
  const [problems, passes] = [all.filter(isProblem), all.filter((each) => !isProblem(each))];
  const kept = new Set([...problems.slice(0, MAX_PROBLEMS), ...passes.slice(0, MAX_PASSES)]);
  const leftOut = all.length - kept.size;
  const isExplained = ["failed_hosts", "unreachable_hosts"].includes(verdict.reason) && problems.length > 0;
  const isRed = verdict.status !== "success" && !isExplained;
  const verdictCase: Case = {
    suite: RUN,
    name: "Verdict",
    seconds: 0,
    kind: isRed ? (result.fault || verdict.reason === "incomplete" ? "error" : "failure") : "passed",
    message: verdictWithCause(result, verdict),
    text: [
      verdictWithCause(result, verdict),
      result.fault?.detail,
      leftOut > 0 && `${plural(leftOut, "case")} left out.`,
    ]
      .filter(Boolean)
      .join("\n"),
  };
  const cases = [...all.filter((each) => kept.has(each)), ...(isExplained && leftOut === 0 ? [] : [verdictCase])];
  const suites = groupBy(cases, ({ suite }) => suite).map((group) =>
    element("testsuite", { name: group[0].suite, ...totals(group) }, `\n${group.map(caseXml).join("")}`),
  );
  const root = { name: result.title, ...totals(cases), time: result.duration.toFixed(3) };
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element("testsuites", root, `\n${suites.join("")}`)}`;
}

function owedCases({ owedHandlers }: Result): Case[] {
  return groupBy(owedHandlers, ({ task }) => taskKey(task)).map((group) => ({
    suite: "Owed handlers",
    name: `${group[0].task.name} is owed on ${listOf(distinctHosts(group), 20)}`,
    file: group[0].task.file,
    seconds: 0,
    kind: "skipped",
  }));
}

function problemCases(result: Result): Case[] {
  const failing = failingProblems(result);
  return result.problems.map((each) => ({
    suite: "Problems",
    name: `${placeText(each)}: ${each.message}`,
    file: each.file,
    seconds: 0,
    kind: failing.includes(each) ? "failure" : "skipped",
    message: problemText(each),
    text: problemText(each),
  }));
}

function taskCases({ tasks, failures }: Result): Case[] {
  const [runs, failed] = [indexBy(tasks, taskKey), indexBy(failures, ({ task }) => taskKey(task))];
  const refs = new Map([...tasks, ...failures.map(({ task }) => task)].map((ref) => [taskKey(ref), ref]));
  const uses = new Map<string, number>();
  return [...refs].flatMap(([key, ref]) => {
    // Readers take cases of one name to be one.
    const name = `${ref.play}\0${ref.name}`;
    const use = (uses.get(name) ?? 0) + 1;
    uses.set(name, use);
    return casesOf(
      use > 1 ? { ...ref, name: `${ref.name} (${use})` } : ref,
      runs.get(key) ?? [],
      failed.get(key) ?? [],
    );
  });
}

function casesOf(ref: TaskRef, runs: Task[], failures: Failure[]): Case[] {
  const seconds = runs.reduce((sum, { duration }) => sum + duration, 0);
  const base = { suite: ref.play, name: ref.name, file: ref.file, seconds };
  const fatal = (kind: Failure["kind"]): Failure[] =>
    failures.filter((failure) => failure.outcome === "fatal" && failure.kind === kind);
  const problem = (kind: Case["kind"], verb: string, some: Failure[]): Case[] => {
    if (some.length === 0) return [];
    const text = cutMiddle([placeText(ref), textOf(some)].filter(Boolean).join("\n"), MAX_TEXT);
    return [{ ...base, kind, message: `${verb} ${listOf(distinctHosts(some), 20)}`, text }];
  };
  const [failed, down] = [
    problem("failure", "Failed on", fatal("failed")),
    problem("error", "Could not reach", fatal("unreachable")),
  ];
  if (failed.length + down.length > 0) {
    return [...failed, ...down.map((each) => (failed[0] ? { ...each, name: `${each.name} (unreachable)` } : each))];
  }
  if (runs.some(({ marks }) => marksIn(marks).includes("running"))) {
    return [{ ...base, kind: "error", message: "It was still running when the run stopped." }];
  }
  const wasSkipped = runs.length > 0 && runs.every(({ marks }) => ranNowhere(marksIn(marks)));
  const text = cutEnd(textOf(failures), failures.some(({ isCause }) => isCause) ? MAX_TEXT : MAX_HANDLED_TEXT);
  return [{ ...base, kind: wasSkipped ? "skipped" : "passed", text }];
}

function textOf(failures: Failure[]): string {
  const line = (failure: Failure): string =>
    `${listOf(failure.hosts)}${failure.outcome === "fatal" ? "" : ` (${failure.outcome})`}: ${failureText(failure)}`;
  return joinAlikeFailures(failures).slice(0, 10).map(line).join("\n");
}

function cutShortCases(result: Result): Case[] {
  const message = incompleteHosts(result)
    .flatMap(([words, hosts]) =>
      hosts.length > 0 ? `${plural(hosts.length, "host")} ${words}: ${listOf(hosts, 20)}` : [],
    )
    .join("; ");
  if (!message) return [];
  return [{ suite: RUN, name: "Every host got to the end", seconds: 0, kind: "error", message, text: message }];
}

function totals(cases: Case[]): Record<string, string | number> {
  const count = (wanted: Case["kind"]): number => cases.filter(({ kind }) => kind === wanted).length;
  const time = cases.reduce((sum, { seconds }) => sum + seconds, 0).toFixed(3);
  return { tests: cases.length, failures: count("failure"), errors: count("error"), skipped: count("skipped"), time };
}

function caseXml(each: Case): string {
  const { suite, name, file, seconds, kind, message = "", text = "" } = each;
  const body = escaped(cutMiddle(text, MAX_TEXT));
  const inside = isProblem(each)
    ? element(kind, { message }, body)
    : (kind === "skipped" ? "<skipped/>" : "") + (body && element("system-out", {}, body));
  return element("testcase", { classname: suite, name, ...(file && { file }), time: seconds.toFixed(3) }, inside);
}

function element(tag: string, attributes: Record<string, string | number>, inside: string): string {
  const pairs = Object.entries(attributes).map(
    ([name, value]) => ` ${name}="${escaped(cutEnd(oneLine(String(value)), 500))}"`,
  );
  return `<${tag}${pairs.join("")}>${inside}</${tag}>\n`;
}

function escaped(text: string): string {
  return text
    .replace(/[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff\p{Surrogate}]/gu, "\ufffd")
    .replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
