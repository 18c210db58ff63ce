// The hidden lines at the top of a comment, by which a later run finds it.
import { createHash } from "node:crypto";
import type { Report } from "../report/report.ts";
import type { Comment } from "./comment-api.ts";

export const MARKER_START = "<!-- ansible-playbook-action ";

export interface Stamp {
  /** Of the workflow, job, matrix leg, shard and title. The first release wrote only this. */
  marker: string;
  place: string | undefined;
  details: string | undefined;
  /** GitHub numbers runs in the order in which they were set off. */
  run: number;
  /** A plan that passed, packed. */
  plan?: string;
}

const digest = (text: string, length: number): string =>
  createHash("sha256").update(text).digest("hex").slice(0, length);

export function stampFor({ settings, result, commentKey }: Report, kind: "plan" | "late plan" | "apply"): Stamp {
  const { GITHUB_WORKFLOW, GITHUB_JOB, GITHUB_RUN_ID } = process.env;
  const identity = [GITHUB_WORKFLOW, GITHUB_JOB, settings.matrixLeg, result.shard?.index, settings.title];
  // Neither writes over the plan that was reviewed, even from the same job.
  if (kind !== "plan") identity.push(kind);
  return {
    marker: `${MARKER_START}${digest(JSON.stringify(identity), 32)} -->`,
    place: digest(commentKey.place, 16),
    // So short that it cannot confirm a guess at a value that the action was not told is secret.
    details: kind === "apply" ? digest(result.startedAt, 16) : digest(commentKey.details, 4),
    run: Number(GITHUB_RUN_ID) || 0,
  };
}

export function stampText({ marker, place, details, run, plan }: Stamp): string {
  return `${marker}\n<!-- place ${place} details ${details} run ${run} -->${plan ? `\n<!-- plan ${plan} -->` : ""}`;
}

export function stampOf({ body }: Comment): Stamp {
  const [, marker = "", place, details, run, plan] =
    /^(.*?-->)(?:\r?\n<!-- place (\w+) details (\w+) run (\d+) -->(?:\r?\n<!-- plan (.*) -->)?)?/.exec(body) ?? [];
  const linkedRun = /\/actions\/runs\/(\d+)\)\s*$/.exec(body)?.[1];
  return { marker, place, details, plan, run: Number(run ?? linkedRun ?? 0) };
}

/**
 * The comment to bring up to date. Details such as a release number change with each push, so a comment with other
 * details is still ours, unless this same run wrote it: then it is another step's.
 */
export function commentFor(own: Stamp, comments: Comment[]): Comment | undefined {
  const fits: ((stamp: Stamp) => boolean)[] = [
    ({ place, details }) => place === own.place && details === own.details,
    ({ place, run }) => place === own.place && run !== own.run,
    ({ place }) => place === undefined,
  ];
  return fits.map((test) => comments.findLast((comment) => test(stampOf(comment)))).find(Boolean);
}
