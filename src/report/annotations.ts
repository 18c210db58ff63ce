import { distinctHosts, groupBy, hostCount } from "../result/grouping.ts";
import { checkoutOf, isInWorkspace, placeText, pulledInAt } from "../result/location.ts";
import { owedAdvice } from "../result/owed-words.ts";
import { isFailing, problemText } from "../result/problem.ts";
import type { Failure, Location, Note, Refusal, Result, TaskHosts } from "../result/result.ts";
import { causesOf, failuresThatWere } from "../result/tally.ts";
import { unmatchedText, type Verdict } from "../result/verdict.ts";
import { cutEnd, cutMiddle } from "../text/cut.ts";
import { listOf, oneLine, plural } from "../text/words.ts";
import { failureText, joinAlikeFailures } from "../view/failure-text.ts";
import { hintsFor } from "../view/hints.ts";

export interface Annotation {
  level: "error" | "warning" | "notice";
  message: string;
  title?: string;
  file?: string;
  line?: number;
  play?: string;
}

/** GitHub keeps ten of each level for a step, and the verdict's own message takes one error. */
const SLOTS = { error: 9, warning: 10, notice: 10 };
const MAX_MESSAGE = 3500;
export const PROBLEM = "Problem";

/** Most important first within each level. */
export function annotationsOf(result: Result, verdict: Verdict, notes: Note[]): Annotation[] {
  const failing = verdict.status !== "success";
  const fatal = byTask(failuresThatWere(result, "fatal")).sort(
    (a, b) => Number(b[0].kind === "failed") - Number(a[0].kind === "failed") || hostCount(b) - hostCount(a),
  );
  const rescued = failuresThatWere(result, "rescued").filter(({ isCause }) => !isCause);
  const all: Annotation[] = [
    ...faultAnnotation(result),
    ...result.problems.map(
      (each): Annotation => ({
        level: result.validation?.isGate && isFailing(each) ? "error" : "warning",
        title: PROBLEM,
        message: problemText(each),
        play: each.task.play,
        ...placeOf(each),
      }),
    ),
    ...result.unmatched.map(
      (each): Annotation => ({
        level: "warning",
        title: "Unmatched",
        message: `${unmatchedText(each)}.`,
        ...placeOf(each),
      }),
    ),
    ...byTask(result.missed).map(
      (group): Annotation => ({
        ...taskAnnotation(group, "error", "Left undone"),
        message: `This ${group[0].kind} is still to be run on ${listOf(distinctHosts(group))}.`,
      }),
    ),
    ...byTask(failing ? result.owedHandlers : []).map(
      (group): Annotation => ({
        ...taskAnnotation(group, "warning", "Owed handler"),
        message: `This handler is still owed on ${listOf(distinctHosts(group))}. ${owedAdvice(result)}`,
      }),
    ),
    ...byTask(result.approval?.outside ?? []).map(
      (group): Annotation => ({
        ...taskAnnotation(group, "error", "Not approved"),
        message: groupBy(group, refusalText)
          .map((alike) => `On ${listOf(distinctHosts(alike))}, ${refusalText(alike[0])}.`)
          .join("\n"),
      }),
    ),
    ...byTask(result.approval?.unplanned ?? []).map(
      (group): Annotation => ({
        ...taskAnnotation(group, "warning", "Unplanned"),
        message: groupBy(group, ({ difference }) => difference)
          .map(
            (alike) =>
              `This changed ${listOf(distinctHosts(alike))}, though ${alike[0].difference || "the plan did not show it"}.`,
          )
          .join("\n"),
      }),
    ),
    ...notes.map(({ level, text }) => ({ level, message: text })),
    ...byTask(causesOf(result)).map((group) => failureAnnotation(group, failing ? "error" : "warning", "Cause")),
    ...fatal.map((group) => failureAnnotation(group, failing ? "error" : "warning", failing ? "Failed" : "Tolerated")),
    ...byTask(result.changedAgain).map(
      (group): Annotation => ({
        ...taskAnnotation(group, "error", "Not idempotent"),
        message: `The second run changed ${listOf(distinctHosts(group))} again.`,
      }),
    ),
    ...hintsFor(result).map((message): Annotation => ({ level: "notice", title: "Hint", message })),
    ...byTask(rescued).map((group) => failureAnnotation(group, "notice", "Rescued")),
  ];
  return (["notice", "warning", "error"] as const).flatMap((level) =>
    withinSlots(
      all.filter((annotation) => annotation.level === level),
      SLOTS[level],
    ),
  );
}

function refusalText({ cause, isNew, differs }: Refusal): string {
  if (isNew) return "this is not in the approved plan";
  const texts = {
    source: `this is different from the approved plan${differs.length > 0 ? `, in ${listOf(differs)}` : ""}`,
    host: "this has the approved source, but would now do more than the plan showed",
    edit: "this would overwrite a file that has been edited since the plan",
    removed: "this is in the approved plan, but would no longer run",
    order: "this would run in another order than was approved",
  };
  return texts[cause];
}

/** GitHub takes an annotation's path from the root of the workflow's own repository. */
export function inRepository({ file, line, play, ...rest }: Annotation, result: Result): Annotation {
  const own = { file: file ?? null, line: line ?? null };
  const via = pulledInAt({ ...own, play }, result);
  const place = via === undefined ? own : via;
  const message = via ? `${rest.message}\nThe task is at ${placeText(own)}.` : rest.message;
  if (!place || !isInWorkspace(place)) return rest;
  const found = checkoutOf(place.file, result.checkouts);
  if (found && !found.checkout.own) return rest;
  return { ...rest, message, file: found?.path ?? place.file, line: place.line ?? 1 };
}

/** A role that two plays use is still one place to look. */
function byTask<T extends TaskHosts>(entries: T[]): [T, ...T[]][] {
  return groupBy(entries, ({ task }) => (task.file ? `${task.file}:${task.line} ${task.name}` : task.name));
}

function placeOf({ file, line }: Location): Pick<Annotation, "file" | "line"> {
  return file ? { file, line: line ?? 1 } : {};
}

function taskAnnotation(
  [{ task }]: [TaskHosts, ...TaskHosts[]],
  level: Annotation["level"],
  label: string,
): Annotation {
  return {
    level,
    title: cutEnd(`${label}: ${oneLine(task.name)}`, 200),
    message: "",
    play: task.play,
    ...placeOf(task),
  };
}

function failureAnnotation(group: [Failure, ...Failure[]], level: Annotation["level"], label: string): Annotation {
  const unreachable = level === "error" && group.every(({ kind }) => kind === "unreachable");
  const alike = joinAlikeFailures(group);
  const variants = alike.slice(0, 3).map((failure) => `${listOf(distinctHosts([failure]))}: ${failureText(failure)}`);
  const others = distinctHosts(alike.slice(3));
  if (others.length > 0) variants.push(`Other messages on ${listOf(others)}.`);
  return { ...taskAnnotation(group, level, unreachable ? "Unreachable" : label), message: variants.join("\n") };
}

function faultAnnotation({ fault }: Result): Annotation[] {
  if (!fault?.detail) return [];
  return [{ level: "error", title: fault.reason.replace("_", " "), message: fault.detail, ...placeOf(fault) }];
}

/** The count of those left out rides on the last one, so that it costs no slot. */
function withinSlots(annotations: Annotation[], slots: number): Annotation[] {
  const leftOut = annotations.length - slots;
  return annotations.slice(0, slots).map((annotation, index) => {
    const more = `\n${plural(leftOut, `more ${annotation.level}`)} left out: see the job summary.`;
    const isLast = leftOut > 0 && index === slots - 1;
    return { ...annotation, message: cutMiddle(annotation.message, MAX_MESSAGE) + (isLast ? more : "") };
  });
}
