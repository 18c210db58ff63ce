import { distinctHosts, groupBy, hostCount, taskKey } from "../result/grouping.ts";
import { owedAdvice } from "../result/owed-words.ts";
import type { Failure, Outcome, Result } from "../result/result.ts";
import { causesOf, failuresThatWere } from "../result/tally.ts";
import { failureText, joinAlikeFailures } from "./failure-text.ts";
import type { Entry, Section } from "./view.ts";

const HANDLED: [Outcome, string][] = [
  ["rescued", "Rescued failures"],
  ["ignored", "Ignored failures"],
  ["cleared", "Failures cleared by clear_host_errors"],
  ["retried", "Failures in earlier attempts"],
];

/** What went wrong. */
export function failureSections(result: Result): Section[] {
  const { fault, inFlight, changedAgain, skippedPlays, missed } = result;
  const error: Entry = {
    hosts: [],
    places: fault?.file ? [fault] : [],
    excerpts: fault?.detail ? [{ caption: "", hosts: [], text: fault.detail }] : [],
  };
  return [
    { topic: "failure", title: "", entries: fault?.file || fault?.detail ? [error] : [] },
    {
      topic: "failure",
      title: "Cause",
      entries: failureEntries(causesOf(result)),
      outro: "A rescue ran for this, and ended in a failure below.",
    },
    { topic: "failure", title: "Failures", entries: failureEntries(failuresThatWere(result, "fatal")) },
    { topic: "trouble", title: "Left undone", entries: missed },
    {
      topic: "trouble",
      title: "Owed handlers",
      entries: result.owedHandlers.map(({ isSure, ...entry }) => ({
        ...entry,
        verb: isSure ? "is owed on" : "may be owed on",
        remarks: isSure ? [] : [["The task that notifies it was cut off, and may have made its change."]],
      })),
      outro: owedAdvice(result),
    },
    { topic: "trouble", title: "Running when it stopped", entries: inFlight },
    { topic: "trouble", title: "Changed again by the second run", entries: changedAgain },
    {
      topic: "trouble",
      title: "",
      entries: [],
      intro: skippedPlays.length > 0 ? [["Plays that never ran: ", { names: skippedPlays }]] : [],
    },
  ];
}

export function handledSections(result: Result): Section[] {
  return HANDLED.map(([outcome, label]) => {
    const failures = failuresThatWere(result, outcome).filter(({ isCause }) => !isCause);
    const topic = outcome === "rescued" ? "rescued" : "handled";
    return { topic, title: `${label} (${hostCount(failures)})`, entries: failureEntries(failures), isFolded: true };
  });
}

/** One for each task, so that a task with a different message on each host cannot crowd out the others. */
function failureEntries(failures: Failure[]): Entry[] {
  return groupBy(joinAlikeFailures(failures), ({ task, kind }) => kind + taskKey(task)).map((group) => ({
    task: group[0].task,
    verb: group[0].kind === "unreachable" ? "could not reach" : "failed on",
    hosts: distinctHosts(group),
    excerpts: group
      .toSorted((a, b) => b.hosts.length - a.hosts.length)
      .map((failure) => ({ caption: "", hosts: group.length > 1 ? failure.hosts : [], text: failureText(failure) })),
  }));
}
