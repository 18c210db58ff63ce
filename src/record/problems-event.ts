// What the plugin sends when it looks for problems in place of a run.
import type { Problem, Validation } from "../result/problem.ts";

export type ProblemKind = Problem["kind"];
/** `problem` stands for a value that could not be had because of one. */
export type UnknownCause = Validation["unknown"][number]["cause"] | "problem";

export interface ProblemsRequest {
  /** The real path of the checkout. */
  root: string;
}

export interface FoundProblem extends Pick<Problem, "kind" | "message" | "suggestion" | "via"> {
  path: string;
  play: string;
  /** Its line, which tells alike problems apart. It can hold a password, so no result has it. */
  text: string;
  /** The first that came to it. Null for what does not load. */
  task: { role: string; name: string; path: string } | null;
  /** `key` is the task's, as in a narrowed run. */
  places: { play: number; key: string; isCertain: boolean; hosts: string[] }[];
}

export interface ProblemsEvent extends Pick<Validation, "hosts" | "checked" | "partly"> {
  event: "problems";
  problems: FoundProblem[];
  /** The hosts of some play are not known. */
  hasOpenPlay: boolean;
  unknown: { cause: UnknownCause; names: string[] }[];
}
