import { stringifyExact } from "../text/json.ts";
import type { Result } from "./result.ts";
import { sumCounts, unrescuedCount } from "./tally.ts";
import type { Verdict } from "./verdict.ts";

export const SCHEMA = 1;
export const MAX_SHARDS = 1000;

export function serialiseResult(result: Result, { status, reason, message }: Verdict): string {
  const totals = { ...sumCounts(result.hosts), unrescued: unrescuedCount(result) };
  return `${stringifyExact({ schema: SCHEMA, status, reason, message, totals, ...result })}\n`;
}
