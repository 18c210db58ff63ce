import { distinctHosts, groupBy, hostCount, taskKey } from "../result/grouping.ts";
import type { Failure, Outcome, Result } from "../result/result.ts";
import { causesOf, failuresThatWere, hostsThatEnded } from "../result/tally.ts";
import { formatSeconds } from "../text/words.ts";
import { failureText, joinAlike } from "../view/failure-text.ts";
import { hintsFor } from "../view/hints.ts";
import { blocks, codeList, folded, prose, table } from "./markdown.ts";
import type { MarkdownWriter } from "./markdown-writer.ts";

const HANDLED: [Outcome, string][] = [
  ["rescued", "Rescued failures"],
  ["ignored", "Ignored failures"],
  ["cleared", "Failures cleared by clear_host_errors"],
  ["retried", "Failures in earlier attempts"],
];

/** What went wrong, unfolded. */
export function problemSection(result: Result, writer: MarkdownWriter): string {
  const { fault, inFlight, changedAgain, skippedPlays, missed } = result;
  const fatal = failuresThatWere(result, "fatal");
  const causes = causesOf(result);
  const cutShort = hostsThatEnded(result, "incomplete");
  const { failures: max } = writer.detail;
  return blocks(
    ...hintsFor(result).map((hint) => `> **Hint:** ${prose(hint)}`),
    fault?.file && `The error is at ${writer.place(fault)}.`,
    fault && writer.output(fault.detail),
    causes.length > 0 &&
      blocks("### Cause", failureList(causes, max, writer), "A rescue ran for this, and ended in a failure below."),
    fatal.length > 0 && blocks("### Failures", failureList(fatal, max, writer)),
    missed.length > 0 && blocks("### Left undone", writer.taskList(missed, max)),
    inFlight.length > 0 && blocks("### Running when it stopped", writer.taskList(inFlight, max)),
    changedAgain.length > 0 && blocks("### Changed again by the second run", writer.taskList(changedAgain, max)),
    cutShort.length > 0 && `**Cut short:** ${writer.hosts(cutShort)}`,
    skippedPlays.length > 0 && `**Never run:** ${codeList(skippedPlays, 10)}`,
  );
}

export function handledSection(result: Result, writer: MarkdownWriter): string {
  return blocks(
    ...HANDLED.map(([outcome, label]) => {
      const failures = failuresThatWere(result, outcome).filter(({ isCause }) => !isCause);
      const count = hostCount(failures);
      return count > 0 && folded(`${label} (${count})`, failureList(failures, writer.detail.extras, writer));
    }),
  );
}

/** Grouped by task first, so that one task with a different message on each host cannot crowd out the others. */
function failureList(failures: Failure[], max: number, writer: MarkdownWriter): string {
  const tasks = groupBy(joinAlike(failures), ({ task, kind }) => kind + taskKey(task));
  const messagesPerTask = Math.max(1, Math.floor(max / tasks.length));
  return writer.some(tasks, max, "task", (group) => {
    const [first] = group;
    const verb = first.kind === "unreachable" ? "could not reach" : "failed on";
    const heading = `${writer.task(first.task)} **${verb}** ${writer.hosts(distinctHosts(group))}`;
    if (group.length === 1 || !writer.showOutput) return blocks(heading, writer.output(failureText(first)));
    const message = (failure: Failure): string =>
      blocks(`${writer.hosts(failure.hosts)}:`, writer.output(failureText(failure)));
    const commonFirst = [...group].sort((a, b) => b.hosts.length - a.hosts.length);
    return blocks(heading, writer.some(commonFirst, messagesPerTask, "message", message));
  });
}

export function attemptSection({ attempts }: Result, writer: MarkdownWriter): string {
  if (attempts.length === 0) return "";
  const rows = attempts.map(({ hostCount, duration, recovered, remaining }, index) => [
    String(index + 1),
    String(hostCount),
    formatSeconds(duration),
    writer.hosts(recovered),
    writer.hosts(remaining),
  ]);
  return blocks("### Attempts", table(["Attempt", "Hosts", "Time", "Recovered", "Not done"], rows));
}
