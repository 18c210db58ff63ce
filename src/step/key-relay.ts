import type { AnsibleEvent } from "../record/events.ts";

const CTRL_C = 0x03;
/** After Ctrl+C a pause asks "continue or abort?" and flushes its input once more. */
const SECOND_FLUSH_MS = 250;

/** Passes a person's keys to Ansible. Ctrl+C belongs to a pause while there is one, and otherwise cancels the run. */
export class KeyRelay {
  readonly #type: (keys: Buffer) => void;
  readonly #cancel: () => void;
  readonly #pauseTasks = new Set<number>();
  #pause: "none" | "starting" | "listening" = "none";
  #early: Buffer[] = [];
  #timer: NodeJS.Timeout | undefined;

  constructor(type: (keys: Buffer) => void, cancel: () => void) {
    this.#type = type;
    this.#cancel = cancel;
  }

  observe(event: AnsibleEvent): void {
    if (event.event === "task" && event.pause) this.#pauseTasks.add(event.id);
    else if (event.event === "begin") this.#enter(this.#pauseTasks.has(event.task) ? "starting" : "none");
    else if (event.event === "prompt") this.#enter(event.kind === "pause" ? "listening" : "none");
    else if (event.event === "result") this.#enter("none");
  }

  press(keys: Buffer): void {
    // A pause discards what is typed between its prompt and its flush. A second Ctrl+C there is meant for us.
    const insists = keys.includes(CTRL_C) && this.#early.some((early) => early.includes(CTRL_C));
    if (keys.includes(CTRL_C) && (this.#pause === "none" || insists)) this.#cancel();
    else if (this.#pause === "starting") this.#early.push(keys);
    else this.#send(keys);
  }

  #send(keys: Buffer): void {
    this.#type(keys);
    if (keys.at(-1) !== CTRL_C) return;
    this.#pause = "starting";
    this.#timer = setTimeout(() => this.#enter("listening"), SECOND_FLUSH_MS).unref();
  }

  #enter(state: "none" | "starting" | "listening"): void {
    clearTimeout(this.#timer);
    this.#pause = state;
    if (state === "starting") return;
    for (const keys of this.#early.splice(0)) this.press(keys);
  }
}
