import { MAX_SHARDS } from "../result/result-file.ts";
import type { Tolerance } from "../result/verdict.ts";
import { InputProblem, shown } from "./problem.ts";
import { entriesOf } from "./tidy.ts";

const SECONDS_IN = { ms: 0.001, s: 1, m: 60, h: 3600 };
/** Under the 24.8 days at which a timer overflows and fires at once. */
const MAX_HOURS = 500;

export function boolean(text: string): boolean {
  if (/^(true|yes|on|1)$/i.test(text)) return true;
  if (/^(false|no|off|0)$/i.test(text)) return false;
  throw new InputProblem(`${shown(text)} is not a boolean. Use true or false (or yes/no, on/off, 1/0).`);
}

export function keyword<const T extends string>(choices: readonly T[]): (text: string) => T {
  return (text) => {
    const choice = choices.find((candidate) => candidate === text.toLowerCase());
    if (!choice) throw new InputProblem(`${shown(text)} is not known. Use one of: ${choices.join(", ")}.`);
    return choice;
  };
}

export function keywords<const T extends string>(choices: readonly T[]): (text: string) => T[] {
  return (text) => [
    ...new Set(
      list(text)
        .flatMap((item) => item.split(/\s+/))
        .map(keyword(choices)),
    ),
  ];
}

/** Commas or lines. */
export function list(text: string): string[] {
  return entriesOf(text)
    .flatMap((line) => line.split(","))
    .map((item) => item.trim())
    .filter((item) => item !== "");
}

/** In seconds. */
export function duration(text: string): number {
  const compact = text.toLowerCase().replaceAll(" ", "");
  if (compact === "0") return 0;
  if (!/^(\d+(\.\d+)?(ms|s|m|h))+$/.test(compact)) {
    throw new InputProblem(`${shown(text)} is not a duration. Write it with a unit, like 90s, 30m or 1h30m.`);
  }
  const parts = [...compact.matchAll(/([\d.]+)([a-z]+)/g)];
  const seconds = parts.reduce((sum, [, n, unit]) => sum + Number(n) * SECONDS_IN[unit as keyof typeof SECONDS_IN], 0);
  if (seconds > MAX_HOURS * SECONDS_IN.h) throw new InputProblem(`${shown(text)} is over the limit of ${MAX_HOURS}h.`);
  return seconds;
}

export function timeLimit(text: string): number {
  const seconds = duration(text);
  if (seconds === 0) throw new InputProblem("it must be longer than zero. Leave it empty for no limit.");
  return seconds;
}

export function wholeNumber(max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) <= max) return Number(text);
    throw new InputProblem(`${shown(text)} is not a whole number from 0 to ${max}.`);
  };
}

export function tolerance(text: string): Tolerance {
  if (/^\d+$/.test(text)) return { hosts: Number(text) };
  const percent = Number(/^(\d+(?:\.\d+)?) ?%$/.exec(text)?.[1]);
  if (percent <= 100) return { percent };
  throw new InputProblem(`${shown(text)} is neither a number of hosts, like 2, nor a percentage up to 100, like 10%.`);
}

export function shard(text: string): { index: number; total: number } {
  const [index = 0, total = 0] = /^(\d+) *\/ *(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= total && total <= MAX_SHARDS) return { index, total };
  throw new InputProblem(
    `${shown(text)} is not a shard. Write it like 2/8, counting from 1, with at most ${MAX_SHARDS} in all.`,
  );
}
