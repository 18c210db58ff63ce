// Keeps the record in step with an apply, and believes it only once it has shown that it can replace it.
import type { SourceRead } from "../record/source-event.ts";
import type { Debt } from "../result/debt.ts";
import { type Result, warning } from "../result/result.ts";
import type { Run } from "../result/run.ts";
import type { Services } from "../services/services.ts";
import { needsSlowDigest } from "../source/source.ts";
import { messageOf } from "../text/words.ts";
import { ApplyRecord, type RecordView, refOfRecord } from "./apply-record.ts";
import { DebtBook } from "./debt-book.ts";
import { finishedBy } from "./finished.ts";
import { forgetWhatWasApplied } from "./record.ts";
import { type Chosen, RecordMarks } from "./record-marks.ts";
import { Unreadable } from "./record-versions.ts";
import { type Baseline, States } from "./states.ts";
import { notesOnTryingAgain, unitsToTryAgain } from "./try-again.ts";
import type { Unit, Units } from "./units.ts";

export type BaselineOrWhyNot = Baseline | { whyNoBaseline: string };
type Choose<Choice> = (found: BaselineOrWhyNot, debts: Debt[], states: States) => Choice;

const HOW_TO_MEND =
  "Before the next apply with last_apply, run one with changed_since: ever, in a job that can read and write the cache.";

export class LastApply {
  readonly book: DebtBook;
  readonly #services: Pick<Services, "project" | "log" | "clock">;
  readonly #record: ApplyRecord;
  /** Undefined if the source could not be read. */
  readonly #marks: RecordMarks | undefined;
  readonly #isOnABranch: boolean;
  #chosen: Chosen | undefined;
  /** The record as it was read. */
  #view: RecordView | undefined;
  /** Why the marks are not in the record. */
  #recordError: Error | undefined;

  constructor(stateFolder: string | undefined, units: Units | undefined, services: Omit<Services, "ansible">) {
    const record = new ApplyRecord(stateFolder, [], units, services);
    const seal = (read: SourceRead): string => record.sealer.seal(read.digest, needsSlowDigest(read));
    this.#services = services;
    this.#record = record;
    this.#marks = units && new RecordMarks(new States(units, seal), record.keyOf, services.project);
    this.book = new DebtBook(units, record.keyOf, services.project);
    this.#isOnABranch = !!stateFolder || /^(?:refs\/heads\/|$)/.test(refOfRecord(this.#isPlan()));
  }

  /** Chooses by the record. An apply first stores the choice as owed, so that a revert after a failure runs it again. */
  async begin<Choice extends { chosen: Chosen }>(choose: Choose<Choice>): Promise<Choice | undefined> {
    let choice: Choice | undefined;
    const chooseBy = (view: RecordView | undefined, whyNoBaseline: string): void => {
      const { debts } = this.book.open(view?.hosts);
      choice = this.#marks && choose(this.#baselineOf(view, whyNoBaseline, this.#marks), debts, this.#marks.states);
      [this.#view, this.#chosen] = [view, choice?.chosen];
    };
    try {
      if (this.#isPlan()) await this.#record.read().then((view) => chooseBy(view, view.whyNoBaseline));
      else
        await this.#record.update((view) => {
          chooseBy(view, view.whyNoBaseline);
          this.#markBegun(view);
        });
    } catch (error) {
      await this.#services.clock.throwIfStopped();
      this.#recordError = error as Error;
      const view = error instanceof Unreadable ? undefined : await this.#record.read().catch(() => undefined);
      chooseBy(view, `the record of the last apply ${this.#errorClause()}`);
      if (this.#isBlind()) await this.#record.updateBlind((blind) => this.#markBegun(blind));
    }
    return choice;
  }

  /** `debts` are those that stand after it. Returns why the step must end as `unrecorded`, if it must. */
  async finish(result: Result, runs: readonly Run[], debts: Debt[]): Promise<string> {
    if (this.#isPlan()) return "";
    const units = this.#marks?.states.units;
    const isFinished = units && finishedBy(result, runs, units, this.#services.project);
    const hasRun = runs.some(({ purpose }) => purpose === "attempt");
    const toTryAgain = units && hasRun ? unitsToTryAgain(result.failures, units) : new Map<string, Unit[]>();
    const markEnded = ({ hosts }: RecordView): void => {
      if (this.#chosen && isFinished) this.#marks?.markFinished(hosts, this.#chosen, isFinished);
      this.#marks?.markToTryAgain(hosts, toTryAgain);
      this.book.close(hosts, debts, hasRun || [...(this.#chosen?.values() ?? [])].every((each) => each.length === 0));
    };
    if (this.#isBlind()) await this.#record.updateBlind(markEnded);
    if (this.#recordError) return hasRun ? this.#finishUnmarked(debts) : "";
    const unsaved = await this.#record.update(markEnded).then(() => "", messageOf);
    if (unsaved) return this.#finishUnsaved(unsaved, debts);
    if (units) this.#services.log.note(...notesOnTryingAgain(toTryAgain, units));
    return this.#view?.hidesDebts
      ? "The newest record cannot be found in the cache yet, and it holds handlers that an earlier apply left owed. Run this step again in a few minutes."
      : "";
  }

  #baselineOf(view: RecordView | undefined, whyNoBaseline: string, marks: RecordMarks): BaselineOrWhyNot {
    if (!this.#isOnABranch)
      return {
        whyNoBaseline:
          "this run is not for a branch, and its record would miss what other tags and pull requests deploy. If a branch deploys these hosts too, make its next apply one with changed_since: ever",
      };
    return view && !whyNoBaseline ? marks.baselineOf(view.hosts) : { whyNoBaseline };
  }

  #markBegun({ hosts }: RecordView): void {
    if (this.#chosen) this.#marks?.markOwed(hosts, this.#chosen);
    else forgetWhatWasApplied(hosts.values());
    this.book.markRunning(hosts, this.#chosen);
  }

  #finishUnmarked(debts: Debt[]): string {
    const start = `The record of the last apply ${this.#errorClause()}`;
    const hosts = this.#view?.hosts;
    const isRight = hosts && this.#chosen && this.#marks?.wouldStayRight(hosts, this.#chosen) && !this.book.hasDebts;
    if (this.#record.canExist && !(isRight && debts.length === 0))
      return `${start}, so a later apply could skip what this one has changed, and handlers may stay owed. ${HOW_TO_MEND}`;
    this.#services.log.note(warning(`${start}, so this apply is not recorded.`));
    return "";
  }

  /** The marks stand, so the next apply runs again all that this one ran. Only a new debt is lost. */
  #finishUnsaved(cause: string, debts: Debt[]): string {
    const start = `The end of this apply could not be recorded (${cause}), so the next apply runs its roles again`;
    if (debts.length > 0) return `${start}, but not the handlers that it left owed. Run those yourself.`;
    this.#services.log.note(warning(`${start}.`));
    return "";
  }

  #errorClause(): string {
    return `could not be ${this.#recordError instanceof Unreadable ? "read" : "replaced"} (${messageOf(this.#recordError)})`;
  }

  #isBlind(): boolean {
    return this.#recordError instanceof Unreadable && this.#record.canExist && !this.#isPlan();
  }

  #isPlan(): boolean {
    const { checkMode, impactOnly } = this.#services.project.settings.run;
    return checkMode || impactOnly;
  }
}
