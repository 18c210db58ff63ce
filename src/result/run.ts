import type { Result } from "./result.ts";

export type Purpose = "attempt" | "idempotence";

/** The record of one `ansible-playbook`. Nothing changes it once it is made. */
export interface Run {
  readonly purpose: Purpose;
  /** The hosts that a retry was for. */
  readonly retried: string[];
  /** What the step's result would be if this were its only run. */
  readonly result: Readonly<Result>;
  /** Plays that only the limit kept from running. */
  readonly limitedOut: { play: string; hosts: string[] }[];
}
