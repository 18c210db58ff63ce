import type { Settings } from "../inputs/settings.ts";
import { loadApprovedPlan } from "../plan/approved-plan.ts";
import type { PlanSetting } from "../plan/plan-recorder.ts";
import { planSettingFor } from "../plan/plan-setting.ts";
import { FaultError, type Result } from "../result/result.ts";
import type { Purpose } from "../result/run.ts";
import { hostsThatEnded } from "../result/tally.ts";
import { judge } from "../result/verdict.ts";
import { hostsToRetry } from "../retry/apply-retries.ts";
import { formatSeconds, listOf, plural } from "../text/words.ts";
import { attemptsOf, combine, type StepRecord } from "./combine.ts";
import type { StepContext } from "./context.ts";
import type { PlaybookRunner } from "./playbook-runner.ts";

/** Decides which runs a step has. Each joins the step's record as soon as it has ended. */
export class RunOrder {
  readonly #settings: Settings;
  readonly #context: StepContext;
  readonly #step: StepRecord;
  readonly #runner: PlaybookRunner;
  readonly #limit: string[] | null;
  #planSetting: PlanSetting;

  constructor(
    settings: Settings,
    context: StepContext,
    step: StepRecord,
    runner: PlaybookRunner,
    limit: string[] | null,
  ) {
    this.#settings = settings;
    this.#context = context;
    this.#step = step;
    this.#runner = runner;
    this.#limit = limit;
    this.#planSetting = planSettingFor(settings, context);
  }

  async runAll(): Promise<void> {
    const { approvedPlan, idempotence } = this.#settings.run;
    const unseen = approvedPlan ? await this.#checkPlan() : [];
    if (unseen === "refused") return;
    await this.#runWithRetries("attempt", unseen);
    if (idempotence) await this.#runAgain();
  }

  /** Returns the tolerated hosts that the fresh plan did not get through. What they would get is not known. */
  async #checkPlan(): Promise<string[] | "refused"> {
    const { log } = this.#context;
    const approved = await loadApprovedPlan(this.#settings, this.#planSetting, this.#context);
    this.#planSetting = { ...this.#planSetting, withDiffs: approved.withDiffs };
    log.say("Planning again, to compare with the approved plan.");
    const fresh = await this.#runWithRetries("plan", []);
    const { gates } = this.#settings.report;
    // The other gates are about what the apply does.
    const failOn = gates.failOn.filter((gate) => gate === "unmatched");
    if (judge(fresh, { ...gates, failOn }).status !== "success") return "refused";
    const [plan] = fresh.plans;
    if (!plan) throw new FaultError("setup_error", "The fresh plan could not be recorded, so nothing was applied.");
    const { notes, ...check } = approved.check(plan, this.#step.galaxy ?? []);
    this.#step.check = check;
    this.#step.notes.push(...notes);
    this.#context.debug(
      () => `${check.outside.length} of the fresh plan's ${plural(plan.entries.length, "item")} are not approved.`,
    );
    if (check.outside.length > 0) return "refused";
    log.say("The fresh plan is within the approved one. Applying.");
    return allBut(fresh, hostsThatEnded(fresh, "ok"));
  }

  async #runWithRetries(purpose: Purpose, leaveOut: string[]): Promise<Result> {
    const { retries, retryOn, retryDelay } = this.#settings.run;
    const { log, stopper } = this.#context;
    let soFar = await this.#run(purpose, leaveOut);
    for (let number = 1; number <= retries; number++) {
      const hosts = hostsToRetry(soFar, retryOn);
      this.#context.debug(
        () => `With retry_on ${retryOn.join(" and ")}, a retry could help ${listOf(hosts) || "no host"}.`,
      );
      if (hosts.length === 0) break;
      log.say(`Retry ${number} of ${retries} in ${formatSeconds(retryDelay)}, for ${listOf(hosts)}.`);
      await stopper.sleep(retryDelay);
      soFar = await this.#run(purpose, [...leaveOut, ...allBut(soFar, hosts)]);
    }
    return soFar;
  }

  async #runAgain(): Promise<void> {
    const result = combine(this.#step);
    const passed = hostsThatEnded(result, "ok");
    if (passed.length === 0 || judge(result, this.#settings.report.gates).status !== "success") return;
    this.#context.log.say("Running again, to check that nothing changes.");
    // A tolerated host never got through its first run.
    await this.#run("idempotence", allBut(result, passed));
  }

  async #run(purpose: Purpose, leaveOut: string[]): Promise<Result> {
    const run = await this.#runner.run({ purpose, limit: this.#limit, leaveOut, planSetting: this.#planSetting });
    this.#step.runs.push(run);
    return attemptsOf(this.#step, purpose) ?? run.result;
  }
}

function allBut({ hosts }: Result, wanted: string[]): string[] {
  const names = new Set(wanted);
  return hosts.map(({ name }) => name).filter((name) => !names.has(name));
}
