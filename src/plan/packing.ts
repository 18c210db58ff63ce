// Approved plans as text for a comment.
import { deflateRawSync, inflateRawSync } from "node:zlib";
import type { Judged } from "../report/report.ts";
import { groupBy } from "../result/grouping.ts";
import type { GalaxyContent, Note, Plan } from "../result/result.ts";
import { type Approved, approvedFrom, wholeDigest } from "./first-form/within.ts";

/** About half of a comment. */
const MAX_PACKED = 30_000;
const MAX_UNPACKED_BYTES = 64 * 2 ** 20;
const FORMAT = 1;

interface Packed extends Omit<Approved, "digests"> {
  /** Hosts, and the digests that they all have. */
  sets: [hosts: string[], digests: string[]][];
}

const EXACT: Note = {
  level: "notice",
  text: "This plan is too large for a comment to hold in detail, so approved_plan: pull_request needs an exact match: no shards, and no second try after a partial apply.",
};

/** Only a complete plan that passed can approve anything. */
export function planForComment({ result, verdict }: Judged): { text: string; notes: Note[] } | undefined {
  if (!result.checkMode || !result.complete || verdict.status !== "success" || result.plans.length === 0) return;
  const { text, isExact } = pack(result.plans, result.galaxy);
  return { text, notes: isExact ? [EXACT] : [] };
}

/** `isExact` says that it was too large, so that only the very same plan will match. */
export function pack(plans: Plan[], galaxy: GalaxyContent[] = []): { text: string; isExact: boolean } {
  const approved = plans.map((plan) => approvedFrom(plan, galaxy));
  const textOf = (packed: Packed[]): string => deflateRawSync(JSON.stringify([FORMAT, packed])).toString("base64");
  const text = textOf(approved.map(({ digests, ...target }) => ({ ...target, sets: setsOf(digests) })));
  if (text.length <= MAX_PACKED) return { text, isExact: false };
  return {
    text: textOf(approved.map(({ digests, ...target }) => ({ ...target, sets: [], whole: wholeDigest(digests) }))),
    isExact: true,
  };
}

function setsOf(byHost: Approved["digests"]): Packed["sets"] {
  const hosts = [...byHost].map(([name, digests]) => ({ name, digests: [...digests] }));
  return groupBy(hosts, ({ digests }) => digests.join()).map((alike) => [
    alike.map(({ name }) => name),
    alike[0].digests,
  ]);
}

/** Throws if the text is damaged, or of a later format. */
export function unpack(text: string): Approved[] {
  const json = inflateRawSync(Buffer.from(text, "base64"), { maxOutputLength: MAX_UNPACKED_BYTES }).toString();
  const [format, plans]: [number, Packed[]] = JSON.parse(json);
  if (format !== FORMAT) throw new Error(`it has format ${format}, and this release reads ${FORMAT}`);
  return plans.map(({ sets, ...target }) => ({
    ...target,
    digests: new Map(
      sets.flatMap(([hosts, digests]) => {
        const shared = new Set(digests);
        return hosts.map((host) => [host, shared] as const);
      }),
    ),
  }));
}
