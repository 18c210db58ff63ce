import type { OutputSink } from "../process/child.ts";
import { type Fault, FaultError, fault } from "../result/result.ts";
import { Redactor } from "../secrets/redactor.ts";
import { messageOf } from "../text/words.ts";
import type { Frontend } from "./frontend.ts";
import { RunLog } from "./run-log.ts";
import { Stopper } from "./stopper.ts";

/** What lasts for the whole step. */
export class StepContext {
  readonly frontend: Frontend;
  readonly redactor = new Redactor();
  readonly stopper = new Stopper();
  readonly log: RunLog;
  readonly #secrets = new Set<string>();

  constructor(frontend: Frontend, logFile: string) {
    this.frontend = frontend;
    this.log = new RunLog(logFile, this.redactor, frontend.print);
  }

  addSecret(secret: string): void {
    if (this.#secrets.has(secret)) return;
    this.#secrets.add(secret);
    this.redactor.add(secret);
    this.frontend.mask(secret);
  }

  /** The fault that an error ends the step with. */
  faultOf(error: unknown): Fault {
    return error instanceof FaultError
      ? error.fault
      : fault("setup_error", `The action could not go on: ${messageOf(error)}`);
  }

  /** Takes a program's output. After a stop it no longer waits for a slow reader. */
  readonly output: OutputSink = (chunk) => {
    this.stopper.noteActivity();
    const ready = this.log.write(chunk);
    return ready && this.stopper.waitFor(ready);
  };
}
