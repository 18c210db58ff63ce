import { clientFor, explain, withRetries } from "../github/api.ts";
import { ownComments } from "../github/comment-api.ts";
import { MARKER_START, stampOf } from "../github/comment-stamp.ts";
import { findPull } from "../github/merged-pull.ts";
import { readResultFiles } from "../inputs/result-files.ts";
import type { Settings } from "../inputs/settings.ts";
import { FaultError, type GalaxyContent, type Note, type Plan, warning } from "../result/result.ts";
import type { Deployment } from "../stage/stage.ts";
import { listOf, messageOf } from "../text/words.ts";
import type { PlanCheck } from "./outcome.ts";
import { unpack } from "./packing.ts";
import { type Approved, approvedFrom, compare, isForTarget, versionsThatMoved } from "./first-form/within.ts";

type Target = Pick<Plan, "playbooks" | "inventory">;

export interface ApprovedPlan {
  withDiffs: boolean;
  check(fresh: Plan, galaxy: GalaxyContent[]): PlanCheck & { notes: Note[] };
}

const missing = (problem: string): FaultError => new FaultError("plan_missing", `approved_plan: ${problem}`);
const describe = ({ playbooks, inventory }: Target): string =>
  `${playbooks.join(", ")} on ${inventory.join(", ") || "the default inventory"}`;

/** Finds the approved plan for a target, or throws `plan_missing`. */
export async function loadApprovedPlan(target: Target, deployment: Deployment): Promise<ApprovedPlan> {
  const { settings, redactor } = deployment;
  const redact = (text: string): string => redactor.data(text);
  const wanted = { playbooks: target.playbooks.map(redact), inventory: target.inventory.map(redact) };
  const source = settings.run.approvedPlan;
  const plans = await (source === "pull_request"
    ? fromComments(wanted, deployment)
    : fromFiles(source ?? [], settings, wanted));
  const withDiffs = plans.some((plan) => plan.withDiffs);
  return {
    withDiffs,
    check(fresh, galaxy) {
      const moved = versionsThatMoved(galaxy, plans);
      const check = compare(fresh.entries, plans, redact);
      const notes = [
        check.outside.length > 0 &&
          moved.length > 0 &&
          `Galaxy content has changed since the approved plan: ${listOf(moved, 10)}. Pin it in the requirements.`,
        !withDiffs &&
          fresh.entries.some(({ kind }) => kind === "change") &&
          "The approved plan was made without diff: true, so what templates render was not compared.",
        check.outside.length > 0 &&
          plans.some(({ whole }) => whole) &&
          "The approved plan was too large for its comment to hold in detail, so only the very same plan matches, and all of the fresh one is listed.",
      ];
      return { ...check, notes: notes.filter((text) => text !== false).map(warning) };
    },
  };
}

function forTarget<T extends Approved>(plans: T[], target: Target, where: string, advice: string): T[] {
  const fitting = plans.filter((plan) => isForTarget(plan, target));
  if (fitting.length > 0) return fitting;
  const others = plans.length > 0 ? `It has one for ${listOf([...new Set(plans.map(describe))], 3)}.` : advice;
  throw missing(`${where} has no complete, passing plan for ${describe(target)}. ${others}`);
}

async function fromFiles(globs: string[], { directory }: Settings, target: Target): Promise<Approved[]> {
  const parts = await readResultFiles(globs, directory, { input: "approved_plan", reason: "plan_missing" });
  const passing = parts.filter(({ result, reason }) => reason === "none" && result.checkMode && result.complete);
  const advice = "Give it the result_file of a step with check_mode that passed, from this release or a later one.";
  return forTarget(
    passing.flatMap(({ result }) => result.plans.map((plan) => approvedFrom(plan, result.galaxy))),
    target,
    listOf(
      parts.map(({ file }) => file),
      3,
    ),
    advice,
  );
}

async function fromComments(target: Target, { settings, signal, say }: Deployment): Promise<Approved[]> {
  const { githubToken } = settings.report;
  if (!githubToken) throw missing("github_token is empty, so the pull request cannot be read.");
  const read = async () => {
    const octokit = await clientFor(githubToken, signal);
    const pull = await findPull(octokit, signal);
    return pull && { number: pull.number, comments: await ownComments(octokit, pull, MARKER_START) };
  };
  const found = await withRetries(read, signal).catch((error) => {
    throw missing(`the pull request could not be read: ${explain(error, githubToken, "pull-requests: read")}`);
  });
  if (!found) throw missing("this run is not for a pull request, and its commit merged none.");
  const plans = found.comments.map(stampOf).flatMap(({ plan, run }) => {
    try {
      return plan ? unpack(plan).map((each) => ({ ...each, run })) : [];
    } catch (error) {
      throw missing(
        `the plan in a comment on pull request ${found.number} is damaged (${messageOf(error)}). Plan again.`,
      );
    }
  });
  const advice =
    "The plan step needs check_mode, comment: always and a token of the same account, and must have passed.";
  const fitting = forTarget(plans, target, `pull request ${found.number}`, advice);
  // A comment that no run updates any more, as after a job was renamed, approves nothing.
  const newest = Math.max(...fitting.map(({ run }) => run));
  say(`The approved plan is the one on pull request ${found.number}.`);
  return fitting.filter(({ run }) => run === newest);
}
