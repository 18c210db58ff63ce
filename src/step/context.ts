import { realPathOf } from "../inputs/paths.ts";
import { RunLog } from "../log/run-log.ts";
import type { OutputSink } from "../process/child.ts";
import { type Locate, locator } from "../result/location.ts";
import { type Fault, FaultError, fault } from "../result/result.ts";
import { cleanText } from "../secrets/clean-text.ts";
import { Redactor } from "../secrets/redactor.ts";
import { messageOf, stackOf } from "../text/words.ts";
import type { Frontend } from "./frontend.ts";
import { Stopper } from "./stopper.ts";

/** What lasts for the whole step. */
export class StepContext {
  readonly frontend: Frontend;
  readonly redactor = new Redactor();
  readonly stopper = new Stopper();
  /** Warnings about the step's own housekeeping. */
  readonly housekeepingWarnings: string[] = [];
  readonly log: RunLog;
  readonly secrets = new Set<string>();

  constructor(frontend: Frontend, logFile: string) {
    this.frontend = frontend;
    this.log = new RunLog(logFile, this.redactor, frontend.print);
  }

  addSecret(secret: string): void {
    if (this.secrets.has(secret)) return;
    this.secrets.add(secret);
    this.redactor.add(secret);
    this.frontend.mask(secret);
  }

  /** Explains a decision, if someone has asked for that. */
  debug(line: () => string): void {
    const { debug } = this.frontend;
    if (!debug) return;
    this.log.endLine();
    for (const each of cleanText(line(), this.redactor).split("\n")) debug(each);
  }

  /** The fault that an error ends the step with. */
  faultOf(error: unknown): Fault {
    if (error instanceof FaultError) return error.fault;
    this.debug(() => stackOf(error));
    return fault("setup_error", `The action could not go on: ${messageOf(error)}`);
  }

  /** For housekeeping, whose failure must not cost the run its result. */
  attempt(failure: string, work: () => void): void {
    try {
      work();
    } catch (error) {
      this.debug(() => stackOf(error));
      this.housekeepingWarnings.push(`${failure}: ${messageOf(error)}`);
    }
  }

  locatorFrom(directory: string): Locate {
    const { workspace } = this.frontend;
    return locator(directory, [workspace, realPathOf(workspace)]);
  }

  /** Takes a program's output. After a stop it no longer waits for a slow reader. */
  readonly output: OutputSink = (chunk) => {
    this.stopper.noteActivity();
    const ready = this.log.write(chunk);
    return ready && this.stopper.waitFor(ready);
  };
}
