import { realpathSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { CommandMaker } from "../ansible/command.ts";
import type { Child, Command, Exit } from "../process/child.ts";
import { makeFifos, readFifo } from "../process/fifo.ts";
import { startOnPipes } from "../process/pipes.ts";
import type { TerminalStarter } from "../process/terminal.ts";
import { explainEnding } from "../record/ansible-error.ts";
import { eventDecoder } from "../record/decoder.ts";
import type { AnsibleEvent } from "../record/events.ts";
import { Recorder } from "../record/recorder.ts";
import { type Locate, locator } from "../result/location.ts";
import { FaultError, fault, type Note } from "../result/result.ts";
import type { Purpose, Run } from "../result/run.ts";
import { shellQuote } from "../secrets/private-folder.ts";
import type { SetUp } from "../setup/part.ts";
import { messageOf } from "../text/words.ts";
import type { StepContext } from "./context.ts";
import { KeyRelay } from "./key-relay.ts";
import { Responder } from "./responder.ts";

const UNATTENDED_SIZE = { columns: 120, rows: 40 };
const ERROR_TAIL_BYTES = 64 * 1024;
const NEVER_ENDED: Exit = { code: 137, signal: "SIGKILL", drained: false };

const now = (): number => Date.now() / 1000;

/** Runs `ansible-playbook` once, drains its output and its events, and returns what happened. */
export class PlaybookRunner {
  readonly #context: StepContext;
  readonly #setUp: SetUp;
  readonly #commandFor: CommandMaker;
  readonly #startOnTerminal: TerminalStarter | undefined;
  readonly #responder: Responder;
  readonly #locate: Locate;
  #runs = 0;

  constructor(context: StepContext, setUp: SetUp, commandFor: CommandMaker, startOnTerminal?: TerminalStarter) {
    this.#context = context;
    this.#setUp = setUp;
    this.#commandFor = commandFor;
    this.#startOnTerminal = startOnTerminal;
    this.#responder = new Responder({
      answers: setUp.settings.answers,
      attended: setUp.attended,
      addSecret: (secret) => context.addSecret(secret),
      stop: (cause) => context.stopper.stop(cause),
    });
    const { workspace } = context.frontend;
    this.#locate = locator(setUp.directory, [workspace, realpathSync(workspace)]);
  }

  notes(): Note[] {
    return this.#responder.notes();
  }

  async run(purpose: Purpose, limit: string[] | null, retried: string[] = []): Promise<Run> {
    const { log, stopper, redactor } = this.#context;
    stopper.throwIfStopped();
    const logStart = log.size;
    const began = now();
    let recorder = new Recorder(began, redactor, this.#locate);
    const exit = await this.#execute(limit, (event) => {
      // An inventory script can run a playbook of its own before the real plugin has claimed the pipe.
      if (event.event === "hello") recorder = new Recorder(began, redactor, this.#locate);
      recorder.record(event);
    });
    log.flush();
    const recording = recorder.finish({ time: now(), exitCode: exit.code, stopped: stopper.fault !== null });
    const { result } = recording;
    result.complete ||= this.#setUp.settings.listOnly && exit.code === 0;
    const logTail = (): string => log.tail(ERROR_TAIL_BYTES, logStart);
    result.fault = stopper.fault ?? explainEnding(recording, { ...exit, logTail }, this.#locate);
    // Workers outlive a controller that was killed, and would go on changing hosts.
    if (exit.signal) await stopper.endProcesses();
    return { purpose, retried, result, limitedOut: recording.limitedOut };
  }

  async #execute(limit: string[] | null, record: (event: AnsibleEvent) => void): Promise<Exit> {
    const { folder, settings } = this.#setUp;
    const { stopper, frontend, log } = this.#context;
    // New pipes each time, since a daemon from an earlier run may still hold the old ones.
    const eventPipe = join(folder.tools, `events-${++this.#runs}`);
    const outputPipe = join(folder.tools, `output-${this.#runs}`);
    makeFifos([eventPipe, outputPipe]);
    const command = this.#commandFor(limit, settings.playbooks, { PLAYBOOK_ACTION_EVENTS: eventPipe });
    log.say(`$ ${[basename(command.file), ...command.args].map(displayed).join(" ")}`);

    const child = this.#start(command, outputPipe);
    const { terminal } = child;
    const cancel = (): void => stopper.stop(fault("cancelled", "The run was cancelled by Ctrl+C."));
    const relay = terminal && frontend.keyboard ? new KeyRelay(terminal.type, cancel) : undefined;
    const events = readFifo(
      eventPipe,
      eventDecoder((event) => {
        stopper.noteActivity();
        if (stopper.fault && isCausedByStop(event)) return;
        record(event);
        relay?.observe(event);
        const keys = this.#responder.respond(event);
        if (keys !== undefined) terminal?.type(keys);
      }),
    );
    const detach = terminal && frontend.keyboard?.attach((keys) => relay?.press(keys), terminal.resize);
    const tellPlugin = (): void => writeFileSync(`${eventPipe}.stop`, "");
    stopper.signal.addEventListener("abort", tellPlugin);
    try {
      return (await stopper.watch(child.exit, terminal?.keeperPid)) ?? NEVER_ENDED;
    } catch (error) {
      throw new FaultError(
        "setup_error",
        `ansible-playbook could not be started (${messageOf(error)}). Check its installation.`,
      );
    } finally {
      stopper.signal.removeEventListener("abort", tellPlugin);
      detach?.();
      await events.drain();
    }
  }

  #start(command: Command, outputPipe: string): Child {
    const [context, startOnTerminal] = [this.#context, this.#startOnTerminal];
    const size = context.frontend.keyboard?.size() ?? UNATTENDED_SIZE;
    return startOnTerminal
      ? startOnTerminal(command, size, context.output)
      : startOnPipes(command, outputPipe, context.output);
  }
}

/** A task that the stop killed was in flight, and did not fail. Nor is a prompt answered any more. */
function isCausedByStop(event: AnsibleEvent): boolean {
  return event.event === "result"
    ? event.failure !== undefined
    : ["stats", "held", "prompt", "upcoming"].includes(event.event);
}

function displayed(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : shellQuote(word);
}
