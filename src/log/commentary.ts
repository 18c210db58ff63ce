import type { AnsibleEvent } from "../record/events.ts";
import type { Recorder } from "../record/recorder.ts";
import { cleanMessage } from "../secrets/clean-text.ts";
import type { Redactor } from "../secrets/redactor.ts";
import { cutEnd, type LongText } from "../text/cut.ts";
import { formatSeconds, listOf, oneLine } from "../text/words.ts";
import type { RunLog } from "./run-log.ts";

/** The action's own lines while Ansible runs: what a fold may hide, and what a silent run is doing. */
export class Commentary {
  readonly stop: () => void;
  readonly #log: RunLog;
  readonly #redactor: Redactor;
  readonly #recorder: () => Recorder;
  #isPrompting = false;

  constructor(log: RunLog, redactor: Redactor, recorder: () => Recorder) {
    this.#log = log;
    this.#redactor = redactor;
    this.#recorder = recorder;
    this.stop = log.onSilence(() => (this.#isPrompting ? undefined : this.#heartbeat()));
  }

  observe(event: AnsibleEvent): void {
    // A person may be typing.
    this.#isPrompting = event.event === "prompt" && !(event.kind === "pause" && event.timed);
    if (this.#isPrompting) {
      const name = "name" in event ? `"${this.#short(event.name)}"` : "an answer";
      this.#log.tell("prompt", () => `Ansible asks for ${name}.`);
    } else if (event.event === "result" && event.failure?.outcome === "fatal") {
      const { task, host, failure } = event;
      this.#log.tell("failure", () => {
        const hidden = failure.noLog ? "hidden by no_log" : this.#redactor.hasMissedSecrets && "held back";
        const message = hidden || this.#short(failure.message, 300);
        return `"${this.#short(this.#recorder().nameOf(task))}" failed on ${this.#short(host)}: ${message}`;
      });
    }
  }

  #heartbeat(): string {
    const clauses = this.#recorder()
      .running(Date.now() / 1000)
      .map(({ name, hosts, seconds }) => {
        const names = listOf(hosts, 5, (host) => this.#short(host));
        return `"${this.#short(name)}" on ${names}, for ${formatSeconds(seconds)}`;
      });
    return clauses.length > 0 ? `Still running: ${listOf(clauses, 3)}.` : "Ansible is still running, between tasks.";
  }

  #short(text: LongText, max = 100): string {
    return cutEnd(oneLine(cleanMessage(text, this.#redactor)), max);
  }
}
