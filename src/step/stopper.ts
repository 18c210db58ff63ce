import { randomUUID } from "node:crypto";
import { stopDescendants } from "../process/stop.ts";
import { type Fault, FaultError, fault } from "../result/result.ts";
import { formatSeconds, messageOf } from "../text/words.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const DRAIN_AFTER_KILL_MS = 1000;
/** The runner kills a cancelled step after ten seconds, and the reports are still to be written. */
const GRACE_MS = 7500;

/** Decides when the step must stop, in whatever phase it is, and ends its processes when it does. */
export class Stopper {
  /** Why the step stopped. The first cause stands. */
  fault: Fault | null = null;
  /** Processes that outlived SIGKILL. */
  survivors: number[] = [];
  /** Goes into the environment of all that the step starts. */
  readonly tag = randomUUID();
  asRoot = false;
  readonly #controller = new AbortController();
  readonly #cancellation = new AbortController();
  readonly #timers: NodeJS.Timeout[] = [];
  #idleTimer: NodeJS.Timeout | undefined;
  #waits = 0;
  #stoppedAt = Infinity;

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  /** Aborts on a signal only: after a timeout there is still time to report. */
  get cancelled(): AbortSignal {
    return this.#cancellation.signal;
  }

  /** The handlers are never removed: a second signal must not cut the reports short. */
  listen(onBug: (error: unknown) => void): void {
    // A bug of ours must still end in stopped processes, removed secrets and a red verdict.
    process.on("uncaughtException", (error) => {
      process.exitCode = 1;
      onBug(error);
      this.stop(fault("setup_error", `The action stopped on an error of its own: ${messageOf(error)}`));
    });
    for (const name of SIGNALS) {
      process.on(name, () => {
        this.stop(fault("cancelled", `The run was cancelled by ${name}.`));
        this.#cancellation.abort();
      });
    }
  }

  startClocks(timeout: number | null, idleTimeout: number | null): void {
    if (timeout !== null) {
      const cause = fault("timeout", `The run was stopped at its timeout of ${formatSeconds(timeout)}.`);
      this.#timers.push(setTimeout(() => this.stop(cause), timeout * 1000));
    }
    if (idleTimeout !== null) {
      const cause = fault(
        "timeout",
        `The run was stopped by idle_timeout after ${formatSeconds(idleTimeout)} of silence.`,
      );
      this.#idleTimer = setTimeout(() => this.#waits === 0 && this.stop(cause), idleTimeout * 1000);
      this.#timers.push(this.#idleTimer);
    }
  }

  stopClocks(): void {
    for (const timer of this.#timers) clearTimeout(timer);
    this.#idleTimer = undefined;
  }

  noteActivity(): void {
    this.#idleTimer?.refresh();
  }

  stop(cause: Fault): void {
    this.fault ??= cause;
    this.#stoppedAt = Math.min(this.#stoppedAt, Date.now());
    this.#controller.abort();
  }

  throwIfStopped(): void {
    if (this.fault) throw new FaultError(this.fault.reason, this.fault.message);
  }

  /** Waits for something other than Ansible, so the silence does not count. A stop ends the wait. */
  async waitFor(event: Promise<unknown>): Promise<void> {
    this.#waits++;
    await this.#untilStopped(event);
    this.#waits--;
    this.noteActivity();
  }

  async sleep(seconds: number): Promise<void> {
    await this.waitFor(new Promise((resolve) => this.#timers.push(setTimeout(resolve, seconds * 1000))));
  }

  /** Waits for a process, and ends it on a stop. Undefined means that it could not be ended. */
  async watch<T>(work: Promise<T>, spare?: number): Promise<T | undefined> {
    const settled = work.then(
      () => true,
      () => true,
    );
    await this.#untilStopped(settled);
    // Round again, for a process that had not been started yet when the stop came.
    while (this.fault) {
      await this.endProcesses(spare);
      const stuck = this.survivors.length > 0;
      if (await within(stuck ? DRAIN_AFTER_KILL_MS : 50, settled)) break;
      if (stuck) return undefined;
    }
    return work;
  }

  /** Work that a stop ends only after some seconds, by throwing. */
  async withGrace<T>(start: () => Promise<T>): Promise<T> {
    const left = (): number => this.#stoppedAt + GRACE_MS - Date.now();
    if (left() <= 0) this.throwIfStopped();
    const work = start();
    const settled = Promise.allSettled([work]).then(() => true);
    await this.waitFor(settled);
    if (this.fault && !(await within(left(), settled))) this.throwIfStopped();
    return work;
  }

  async endProcesses(spare?: number): Promise<void> {
    if (this.survivors.length === 0)
      this.survivors = await stopDescendants({ tag: this.tag, asRoot: this.asRoot, spare });
  }

  /** Not Promise.race with one long-lived promise, which would keep a closure for each chunk of output. */
  #untilStopped(event: Promise<unknown>): Promise<void> {
    if (this.fault) return Promise.resolve();
    return new Promise((resolve) => {
      const done = (): void => {
        this.signal.removeEventListener("abort", done);
        resolve();
      };
      this.signal.addEventListener("abort", done);
      event.then(done, done);
    });
  }
}

function within(ms: number, settled: Promise<boolean>): Promise<boolean> {
  return Promise.race([settled, new Promise<boolean>((resolve) => setTimeout(resolve, ms, false).unref())]);
}
