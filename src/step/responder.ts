import type { AnsibleEvent, PromptEvent, TaskEvent } from "../record/events.ts";
import { displayName } from "../record/tracked-task.ts";
import { type Fault, fault, type Note } from "../result/result.ts";

const ENTER = "\r";
/** In one write each: Ctrl+C alone leaves the pause waiting for the letter. */
const INTERRUPTS: Record<string, string> = { continue: "\x03C", abort: "\x03A" };
/** vars_prompt is hidden by default, and masking an answer such as `1` or `yes` would drop the job's outputs. */
const NO_SECRET = /^(?:.{0,3}|true|false|none|null)$/i;

export interface ResponderOptions {
  answers: Map<string, string>;
  /** A person answers what `answers` does not. */
  attended: boolean;
  addSecret(secret: string): void;
  stop(cause: Fault): void;
}

/** Answers Ansible's prompts, or ends the run where none can be given. */
export class Responder {
  readonly #options: ResponderOptions;
  readonly #used = new Set<string>();
  readonly #warnings = new Set<string>();
  readonly #tasks = new Map<number, TaskEvent>();
  #current: TaskEvent | undefined;

  constructor(options: ResponderOptions) {
    this.#options = options;
  }

  /** Returns the keys to type, if any. */
  respond(event: AnsibleEvent): string | undefined {
    if (event.event === "task") this.#tasks.set(event.id, event);
    else if (event.event === "begin") this.#current = this.#tasks.get(event.task);
    else if (event.event === "result" && !event.skipped && !event.failure) this.#noteSkippedGate(event.task);
    else if (event.event === "prompt") return this.#prompt(event);
    return undefined;
  }

  notes(): Note[] {
    const unused = [...this.#options.answers.keys()].filter((name) => !this.#used.has(name));
    const texts = [...this.#warnings, ...unused.map((name) => `answers has "${name}", but no prompt used it.`)];
    return texts.map((text) => ({ level: "warning", text }));
  }

  #prompt(event: PromptEvent): string | undefined {
    const { attended, stop } = this.#options;
    if (event.kind === "pause") return event.timed ? this.#timedPause() : this.#promptingPause(event.hidden);
    if (event.kind === "variable") return this.#variable(event);
    if (!attended) {
      const task = this.#current ? displayName(this.#current) : "a task";
      stop(
        fault(
          "unanswered_prompt",
          `The debugger opened at "${task}", and answers cannot drive it: turn the debugger off for this run.`,
        ),
      );
    }
    return undefined;
  }

  #variable({ name, hidden, hasDefault }: PromptEvent & { kind: "variable" }): string | undefined {
    const answer = this.#take(name, hidden);
    if (answer !== undefined) return answer + ENTER;
    if (this.#options.attended) return undefined;
    if (hasDefault) return ENTER;
    const message = `vars_prompt asks for "${name}", which has no default: give it in answers or extra_vars.`;
    this.#options.stop(fault("unanswered_prompt", message));
    return undefined;
  }

  #promptingPause(hidden: boolean): string | undefined {
    const answer = this.#take(this.#nameFor(this.#current), hidden);
    return answer === undefined && this.#options.attended ? undefined : (answer ?? "") + ENTER;
  }

  #timedPause(): string | undefined {
    const name = this.#nameFor(this.#current);
    const answer = this.#take(name, false)?.toLowerCase();
    if (answer === undefined) return undefined;
    if (Object.hasOwn(INTERRUPTS, answer)) return INTERRUPTS[answer];
    this.#warnings.add(
      `The timed pause "${name}" takes only continue or abort as its answer, so it ran its full time.`,
    );
    return undefined;
  }

  #noteSkippedGate(id: number): void {
    const task = this.#tasks.get(id);
    if (task?.pause !== "prompting" || this.#options.attended || this.#nameFor(task) !== undefined) return;
    this.#warnings.add(
      `Nobody answered the pause "${displayName(task)}", so that gate was skipped. Give its answer in answers.`,
    );
  }

  /** The name under which `answers` has this task: with its role, or without. */
  #nameFor(task: TaskEvent | undefined): string | undefined {
    return task && [displayName(task), task.name].find((name) => this.#options.answers.has(name));
  }

  #take(name: string | undefined, hidden: boolean): string | undefined {
    const answer = name === undefined ? undefined : this.#options.answers.get(name);
    if (name === undefined || answer === undefined) return undefined;
    this.#used.add(name);
    if (hidden && !NO_SECRET.test(answer.trim())) this.#options.addSecret(answer.trim());
    return answer;
  }
}
