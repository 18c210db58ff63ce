import type { Locate } from "../result/location.ts";
import { type Fault, fault, type Result } from "../result/result.ts";
import { MAX_MESSAGE_LENGTH } from "../secrets/clean-text.ts";
import { cutEnd, lastLines } from "../text/cut.ts";

const ERROR_START = /^(?:ERROR! |\[ERROR\]: |ansible[\w-]*: error: )/;
const OTHER_START =
  /^(?:(?:PLAY|TASK|RUNNING HANDLER) \[|PLAY RECAP|NO MORE HOSTS|(?:fatal|failed|ok|changed): \[|usage: )/;
/** Since 2.19 a task's failure is also printed as an error, uncensored by no_log. */
const TASK_ERROR = /^\[ERROR\]: Task failed/;
const PLACES = [/The error appears to be in '(.+?)': line (\d+)/, /^Origin: (.+?):(\d+)(?::\d+)?$/m];

export interface ProcessEnding {
  code: number;
  signal: string | null;
  drained: boolean;
  /** The end of the plain, redacted log. */
  logTail(): string;
  /** More sentences, for a run that ended before its first play. */
  advice(): string;
}

interface Seen {
  /** The hosts' states can be trusted to be the whole story of a non-zero exit. */
  exact: boolean;
  /** A --start-at-task that no task answered to. */
  unreachedStart: string | null;
}

/** Finds the fault, if the hosts' own failures do not wholly explain how the process ended. */
export function explainEnding(
  result: Result,
  { exact, unreachedStart }: Seen,
  ending: ProcessEnding,
  locate: Locate,
): Fault | null {
  const message = whatWentWrong(result, exact, ending);
  if (!message) {
    // Ansible prints an error for this, and exits with 0.
    const skippedAll = `--start-at-task found no task named "${unreachedStart}", so nothing ran. It sees no task inside a dynamic include.`;
    return unreachedStart !== null && result.matched ? fault("ansible_error", skippedAll) : null;
  }
  if (ending.signal) return fault("ansible_error", message);
  const tail = ending.logTail();
  const mayLeak = !exact || result.failures.some(({ noLog }) => noLog);
  const hasRun = result.plays.length > 0;
  const detail = (mayLeak && result.complete ? "" : lastError(tail)) || (hasRun ? "" : lastLines(tail));
  const [, file, line] = PLACES.map((place) => place.exec(detail)).find(Boolean) ?? [];
  return {
    ...fault("ansible_error", message + (hasRun ? "" : ending.advice()), detail),
    ...(file ? { file: locate(file), line: Number(line) } : {}),
  };
}

function whatWentWrong(result: Result, exact: boolean, { code, signal, drained }: ProcessEnding): string | null {
  if (!drained) return "The terminal closed before all of Ansible's output was read.";
  if (signal) return `Ansible was killed by ${signal}.`;
  if (code === 0) {
    return result.complete ? null : "Ansible exited with 0, but its stats never arrived, so nothing shows what it did.";
  }
  const has = (state: string): boolean => result.hosts.some((host) => host.state === state);
  const explained = (code === 2 && has("failed")) || (code === 4 && has("unreachable"));
  if (explained && exact && result.complete) return null;
  // With any_errors_fatal, Ansible up to 2.16 gives 2 for an unreachable host.
  if (code === 2 && has("unreachable") && has("incomplete") && exact && result.complete) return null;
  return `Ansible stopped with exit code ${code}.`;
}

function lastError(log: string): string {
  const lines = log.split("\n");
  const start = lines.findLastIndex((line) => ERROR_START.test(line) && !TASK_ERROR.test(line));
  if (start < 0) return "";
  const rest = lines.slice(start);
  const length = rest.findIndex((line) => OTHER_START.test(line) || TASK_ERROR.test(line));
  const block = length < 0 ? rest : rest.slice(0, length);
  return cutEnd(block.join("\n").trim(), MAX_MESSAGE_LENGTH);
}
