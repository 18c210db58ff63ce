// Plans as text for a comment.
import { brotliCompressSync, brotliDecompressSync, constants, inflateRawSync } from "node:zlib";
import * as v from "valibot";
import type { Judged } from "../report/report.ts";
import { STORED_PLAN } from "../result/read-result.ts";
import type { GalaxyContent, Note, Plan } from "../result/result.ts";
import type { StoredPlan } from "../result/stored-plan.ts";
import { asOneDigest, byRole, withoutCommands, withShortDigests } from "./shrink.ts";

const FORMAT = 3;
const MAX_UNPACKED_BYTES = 64 * 2 ** 20;
/** Far past what could compress to the room that there is. */
const MAX_JSON = 4_000_000;

const BY_ROLE =
  "This plan is too large for a comment to record each task, so it is recorded by role. If a role's tasks, files or variables are edited before the apply, the role is refused unless it would change nothing.";
const USE_A_FILE = " To avoid this, give approved_plan the result_file, which holds the whole plan.";

/** Tried in turn. The less that is kept, the more of the comment it may take. */
export const FORMS: { shrink(plan: StoredPlan): StoredPlan; room: number; note?: string }[] = [
  { shrink: (plan) => plan, room: 30_000 },
  { shrink: withShortDigests, room: 40_000 },
  { shrink: byRole, room: 54_000, note: BY_ROLE },
  {
    shrink: asOneDigest,
    room: Infinity,
    note: "This plan is too large for a comment to hold in detail, so approved_plan: pull_request needs an exact match. The apply cannot be split into shards, or run again after it has made some of the changes.",
  },
];

export type PackedPlan = Omit<Plan, "entries">;

export interface Packed {
  plans: PackedPlan[];
  galaxy: GalaxyContent[];
  /** The verdict of a plan that did not pass. */
  failure?: string;
  /** An earlier release stored it, by a rule that let unreviewed changes through. */
  isOutdated?: boolean;
}

function textOf(packed: Packed, room: number): string | undefined {
  const json = JSON.stringify(packed);
  if (json.length > MAX_JSON && room !== Infinity) return undefined;
  const text = `${FORMAT}:${brotliCompressSync(json, { params: { [constants.BROTLI_PARAM_QUALITY]: 10 } }).toString("base64")}`;
  return text.length <= room ? text : undefined;
}

export function pack(plans: Plan[], galaxy: GalaxyContent[], withCommands: boolean): { text: string; notes: Note[] } {
  for (const { shrink, room, note } of FORMS) {
    const smaller = plans.map(({ entries, stored, ...plan }) => ({
      ...plan,
      stored: (stored ?? []).map((each) => shrink(withCommands ? each : withoutCommands(each))),
    }));
    const text = textOf({ plans: smaller, galaxy }, room);
    if (text) return { text, notes: note ? [{ level: "notice", text: note + USE_A_FILE }] : [] };
  }
  throw new Error("No form of the plan fits.");
}

/** Only a complete plan that passed can approve anything. One that failed says so, for the apply to pass on. */
export function planForComment({ settings, result, verdict }: Judged): { text: string; notes: Note[] } | undefined {
  if (!result.checkMode) return undefined;
  if (result.complete && verdict.status === "success")
    return pack(result.plans, result.galaxy, settings.commentDetails);
  return { text: textOf({ plans: [], galaxy: [], failure: verdict.message }, Infinity) ?? "", notes: [] };
}

/** Throws if the text is damaged, or of a later format. */
export function unpack(text: string): Packed {
  const [, format = "1", data = text] = /^(\d+):(.*)/.exec(text) ?? [];
  // The first release wrote no number, and neither has a text that lost its start.
  if (format === "1") inflateRawSync(Buffer.from(data, "base64"), { maxOutputLength: MAX_UNPACKED_BYTES });
  if (Number(format) < FORMAT) return { plans: [], galaxy: [], isOutdated: true };
  if (Number(format) !== FORMAT) throw new Error(`it has format ${format}, and this release reads up to ${FORMAT}`);
  const json = brotliDecompressSync(Buffer.from(data, "base64"), { maxOutputLength: MAX_UNPACKED_BYTES }).toString();
  const packed: Packed = JSON.parse(json);
  for (const { stored } of packed.plans) v.parse(v.array(STORED_PLAN), stored);
  return packed;
}
