import { groupBy, taskKey } from "../result/grouping.ts";
import type { Failure } from "../result/result.ts";

export function failureText({ noLog, message, stderr, stdout, rc }: Failure): string {
  if (noLog) return "The details are hidden by no_log.";
  const head = rc === null ? message : message.replace(/$/m, `${message && " "}(rc ${rc})`);
  // Many modules quote their command's output in the message.
  const [out, error] = [stdout, stderr].map((text) => (text && !message.includes(text) ? text : ""));
  const streams = out && error ? [`stdout: ${out}`, `stderr: ${error}`] : [out, error];
  return [head, ...streams].filter(Boolean).join("\n") || "Ansible gave no message.";
}

/** Failures that differ only by the host's own name or address become one, with a placeholder for it. */
export function joinAlikeFailures(failures: Failure[]): Failure[] {
  const pairs = failures.map((own) => ({ own, general: withPlaceholders(own) }));
  const keyOf = ({ general }: (typeof pairs)[number]): string =>
    JSON.stringify({ ...general, task: taskKey(general.task), hosts: null });
  return groupBy(pairs, keyOf).map((group) =>
    group.length === 1 ? group[0].own : { ...group[0].general, hosts: group.flatMap(({ own }) => own.hosts).sort() },
  );
}

function withPlaceholders(failure: Failure): Failure {
  const [name = ""] = new Set(failure.hosts).size === 1 ? failure.hosts : [];
  // The longer first, since an address often holds the name.
  const words = [failure.address, name].filter(Boolean).sort((a, b) => b.length - a.length);
  const general = (text: string): string => words.reduce(replaceWord, text);
  const { message, stderr, stdout } = failure;
  return { ...failure, address: "", message: general(message), stderr: general(stderr), stdout: general(stdout) };
}

function replaceWord(text: string, word: string): string {
  const isPartOfWord = (at: number): boolean => /[a-z\d]/i.test(text[at] ?? "");
  return text.replaceAll(word, (found: string, at: number) =>
    isPartOfWord(at - 1) || isPartOfWord(at + found.length) ? found : "<host>",
  );
}
