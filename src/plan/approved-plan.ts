// Finds the plans that `approved_plan` names.
import { clientFor, explain } from "../github/api.ts";
import { type Comment, otherEditors, ownComments } from "../github/comment-api.ts";
import { MARKER_START, stampOf } from "../github/comment-stamp.ts";
import type { PullRequest } from "../github/context.ts";
import { madeAfterTheMerge } from "../github/merged-pull.ts";
import { findPulls } from "../github/merged-together.ts";
import { withRetries } from "../github/retries.ts";
import { readResultFiles } from "../inputs/result-files.ts";
import { type Diff, FaultError, type GalaxyContent, type Note, type Plan, warning } from "../result/result.ts";
import { PLAN_RULE, type StoredPlan } from "../result/stored-plan.ts";
import { judge, STRICT_GATES } from "../result/verdict.ts";
import type { Services } from "../services/services.ts";
import { listOf, messageOf } from "../text/words.ts";
import { type Packed, unpack } from "./packing.ts";
import { type ShownDiffs, shownIn } from "./parts.ts";

type Target = Pick<Plan, "playbooks" | "inventory">;

/** What one result file or one comment holds. */
interface Holding extends Packed {
  diffs?: Diff[];
}

export interface ApprovedPlans {
  current: { stored: StoredPlan; varies: string[] }[];
  withDiffs: boolean;
  galaxy: GalaxyContent[];
  /** Some of what was merged has no plan. */
  hasGaps: boolean;
  notesIfRefused: Note[];
  shownDiffs: ShownDiffs;
}

interface Found extends Pick<ApprovedPlans, "hasGaps" | "notesIfRefused"> {
  holdings: Holding[];
  notes: Note[];
}

/** With no `timeout`. The primary rate limit resets every hour. */
const LONGEST_WAIT_MS = 61 * 60_000;

const missing = (problem: string): FaultError => new FaultError("plan_missing", `approved_plan: ${problem}`);
const isFor = ({ playbooks, inventory }: Target, target: Target): boolean =>
  JSON.stringify([playbooks, inventory]) === JSON.stringify([target.playbooks, target.inventory]);
const describe = ({ playbooks, inventory }: Target): string =>
  `${playbooks.join(", ")} on ${inventory.join(", ") || "the default inventory"}`;

/** Throws `plan_missing` if there is none for the target. */
export async function loadApprovedPlans(
  target: Target,
  services: Pick<Services, "project" | "log" | "clock">,
): Promise<ApprovedPlans> {
  const { settings, redactor } = services.project;
  const redact = (text: string): string => redactor.data(text);
  const wanted = { playbooks: target.playbooks.map(redact), inventory: target.inventory.map(redact) };
  const source = settings.run.approvedPlan;
  const { holdings, notes, ...rest } =
    source === "pull_request"
      ? await fromComments(wanted, services)
      : await fromFiles(source ?? [], settings.directory, wanted);
  const plans = holdings.flatMap((each) => each.plans);
  const withDiffs = plans.some((plan) => plan.withDiffs);
  services.log.note(...notes);
  return {
    ...rest,
    current: plans.flatMap(({ stored, varies }) => (stored ?? []).map((each) => ({ stored: each, varies }))),
    withDiffs,
    galaxy: holdings.flatMap(({ galaxy }) => galaxy),
    shownDiffs: shownIn(holdings.flatMap((each) => each.diffs ?? [])),
  };
}

/** Each holding with only its plans for the target; those that have none are left out. */
function forTarget<T extends Holding>(holdings: T[], target: Target): T[] {
  return holdings
    .map((each) => ({
      ...each,
      plans: each.plans.filter((plan) => isFor(plan, target) && plan.stored?.length),
    }))
    .filter(({ plans }) => plans.length > 0);
}

function whyNone(holdings: Holding[], target: Target, where: string, advice: string): string {
  const others = holdings.flatMap(({ plans }) => plans);
  const failure = holdings.findLast((each) => each.failure)?.failure;
  const causes = [
    failure && `The plan failed: ${failure} Fix that, and plan again.`,
    holdings.some((each) => each.isOutdated) &&
      "The plan is from an earlier release of this action, which could approve changes that it did not show. Plan again with this release.",
    holdings.some((each) => each.plans.length === 0) &&
      "The plan is empty, which happens when changed_since finds nothing to run. There is something to run now, so plan again.",
    others.some((plan) => isFor(plan, target)) &&
      "The plan step could not read the tasks and their files and variables. Fix the cause that its warning names, and plan again.",
    others.length > 0 &&
      `It has one for ${listOf([...new Set(others.map(describe))], 3)}. Give the plan and the apply the same playbook and inventory.`,
  ];
  return `${where} has no complete, passing plan for ${describe(target)}. ${causes.find(Boolean) || advice}`;
}

async function fromFiles(globs: string[], directory: string, target: Target): Promise<Found> {
  const parts = await readResultFiles(globs, directory, { input: "approved_plan", reason: "plan_missing" });
  const holdings = parts
    .filter(({ result }) => result.checkMode)
    .map(({ result, reason }): Holding => {
      const { plans, galaxy, diffs } = result;
      if (reason !== "none" || !result.complete) {
        const verdict = judge(result, STRICT_GATES);
        const failure = verdict.reason === reason ? verdict.message : `Its step ended with the reason ${reason}.`;
        return { plans: [], galaxy, failure };
      }
      const current = plans.flatMap(({ entries, stored, ...plan }) => {
        const kept = stored?.filter(({ rule }) => rule === PLAN_RULE);
        return kept?.length || stored?.length === 0 ? { ...plan, stored: kept ?? [] } : [];
      });
      return { plans: current, galaxy, diffs, isOutdated: current.length < plans.length };
    });
  const advice = "Set approved_plan to the result_file of a step with check_mode that passed.";
  const where = listOf(
    parts.map(({ file }) => file),
    3,
  );
  const fitting = forTarget(holdings, target);
  if (fitting.length === 0) throw missing(whyNone(holdings, target, where, advice));
  return { holdings: fitting, notes: [], hasGaps: false, notesIfRefused: [] };
}

async function fromComments(
  target: Target,
  { project: { settings }, log: { say }, clock: { signal, sleep } }: Pick<Services, "project" | "log" | "clock">,
): Promise<Found> {
  const { githubToken } = settings.report;
  if (!githubToken) throw missing("github_token is empty, so the pull request cannot be read.");
  const read = async () => {
    const octokit = await clientFor(githubToken, signal);
    const { pulls, last } = await findPulls(octokit, signal);
    const found: PullPlan[] = [];
    for (const pull of pulls) {
      const comments = await ownComments(octokit, pull, MARKER_START);
      found.push(planOn(pull, comments, await otherEditors(octokit, comments), target));
    }
    return { found, last };
  };
  const { timeout } = settings.run;
  // The step's clock starts just after its process does.
  const until = timeout === null ? Date.now() + LONGEST_WAIT_MS : performance.timeOrigin + timeout * 1000;
  // The step's own sleep does not count towards idle_timeout.
  const wait = (ms: number): Promise<void> => sleep(ms / 1000);
  const { found, last } = await withRetries(read, { signal, until, waits: 5, say, wait }).catch((error) => {
    throw missing(`the pull request could not be read: ${explain(error, githubToken, "pull-requests: read")}`);
  });
  if (found.length === 0)
    throw missing(
      "this run is not for a pull request, and no pull request was found that its commit merged. Merge the change through a pull request that has a plan.",
    );
  const planned = found.filter(({ problem }) => !problem);
  if (planned.length === 0) throw missing(found.map(({ problem }) => problem).join(" And "));
  const numbers = planned.map(({ number }) => number).join(", ");
  const isOne = planned.length === 1;
  say(`The approved ${isOne ? "plan is the one on pull request" : "plans are those on pull requests"} ${numbers}.`);
  const unplanned = found.filter(({ problem, isEmpty }) => problem && !isEmpty);
  const apart = `Pull requests ${numbers} were planned apart and merged together. If two of them change the same task or template, neither plan shows the result, so it is refused. Plan the branch as it is now, and approve that.`;
  return {
    holdings: planned.flatMap(({ holdings }) => holdings),
    notes: [
      ...planned.flatMap(({ notes }) => notes),
      ...unplanned.map(({ number, problem }) => warning(`Pull request ${number} approves nothing: ${problem}`)),
    ],
    hasGaps: unplanned.length > 0 || !last,
    notesIfRefused: isOne ? [] : [{ level: "notice", text: apart }],
  };
}

/** One pull request's newest plan, or the `problem` that leaves it with none. */
interface PullPlan extends Pick<Found, "holdings" | "notes"> {
  number: number;
  problem?: string;
  /** Its plan passed, and had nothing to run. */
  isEmpty?: boolean;
}

function planOn(
  { number, mergedAt }: PullRequest,
  comments: Comment[],
  editors: Map<string, string>,
  target: Target,
): PullPlan {
  const none = { number, holdings: [], notes: [] };
  const holdings: (Holding & { run: number; writtenAt?: string; editor?: string })[] = [];
  try {
    for (const comment of comments) {
      const { plan, run } = stampOf(comment);
      if (plan)
        holdings.push({
          ...unpack(plan),
          run,
          writtenAt: comment.writtenAt,
          editor: editors.get(comment.nodeId ?? ""),
        });
    }
  } catch (error) {
    const problem = `the plan in a comment on pull request ${number} is damaged (${messageOf(error)}). Plan again.`;
    return { ...none, problem };
  }
  const fitting = forTarget(holdings, target);
  if (fitting.length === 0) {
    const advice =
      "The plan step needs check_mode, comment: always and a github_token of the same account as this step, and must have passed.";
    const isEmpty =
      holdings.some(({ plans }) => plans.length === 0) && !holdings.some((each) => each.failure || each.isOutdated);
    return { ...none, problem: whyNone(holdings, target, `pull request ${number}`, advice), isEmpty };
  }
  // A comment that no run updates any more, as after a job was renamed, approves nothing.
  const newest = fitting.filter(({ run }) => run === Math.max(...fitting.map((each) => each.run)));
  const storedIn = ({ plans }: Holding): StoredPlan[] => plans.flatMap(({ stored }) => stored ?? []);
  const late = newest.filter(
    (each) => Date.parse(each.writtenAt ?? storedIn(each)[0]?.madeAt ?? "") > Date.parse(mergedAt ?? ""),
  );
  // Only now, so that an edit does not bring an older plan back.
  const chosen = late.length > 0 ? late : newest;
  const [own, editor] = [chosen.filter((each) => !each.editor), chosen.find((each) => each.editor)?.editor];
  const edited = `a plan's comment on pull request ${number} was edited by ${editor}, so it approves nothing. Run the plan job again.`;
  if (own.length === 0) return { ...none, problem: edited };
  const notes = [
    ...(editor ? [warning(`approved_plan: ${edited}`)] : []),
    ...(late.length > 0 ? [madeAfterTheMerge(own.flatMap(storedIn)[0]?.madeBy)] : []),
  ];
  return { number, holdings: own, notes };
}

/** A likely cause of a refusal. */
export function notesOnGalaxy(now: GalaxyContent[], before: GalaxyContent[]): Note[] {
  const moved = now.flatMap(({ kind, name, version }) => {
    const earlier = before.find((each) => each.kind === kind && each.name === name);
    return earlier && earlier.version !== version ? [`${name} ${earlier.version} → ${version}`] : [];
  });
  const text = `Galaxy content has changed since the approved plan: ${listOf(moved, 10)}. Pin it in the requirements.`;
  return moved.length > 0 ? [warning(text)] : [];
}
