import { closeSync, constants, openSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { missingInventoryAdvice } from "../ansible/arguments.ts";
import type { Invocation } from "../ansible/command.ts";
import { movedCommand, movedInlineFiles } from "../ansible/elsewhere.ts";
import { type Guard, refusalOf } from "../ansible/guards.ts";
import { Commentary } from "../log/commentary.ts";
import type { Child, Command, Exit } from "../process/child.ts";
import { makeFifos, readFifo } from "../process/fifo.ts";
import { startInPlace } from "../process/in-place.ts";
import { startOnPipes } from "../process/pipes.ts";
import type { TerminalStarter } from "../process/terminal.ts";
import { eventDecoder } from "../record/decoder.ts";
import type { AnsibleEvent, PluginSettings } from "../record/events.ts";
import { Recorder } from "../record/recorder.ts";
import type { Locate } from "../result/location.ts";
import { type Fault, FaultError, fault, HOST_STATES, type Note } from "../result/result.ts";
import type { Purpose, Run } from "../result/run.ts";
import { hostsThatEnded } from "../result/tally.ts";
import { shellQuote } from "../secrets/private-folder.ts";
import type { RunRequest } from "../services/services.ts";
import type { SetUp } from "../setup/part.ts";
import { messageOf } from "../text/words.ts";
import type { StepContext } from "./context.ts";
import { KeyRelay } from "./key-relay.ts";
import { startPassedThrough } from "./passthrough-run.ts";
import { Responder } from "./responder.ts";

const UNATTENDED_SIZE = { columns: 120, rows: 40 };
const ERROR_TAIL_BYTES = 64 * 1024;
const NEVER_ENDED: Exit = { code: 137, signal: "SIGKILL", drained: false };

const now = (): number => Date.now() / 1000;

/** Runs `ansible-playbook` once, drains its output and its events, and returns what happened. */
export class PlaybookRunner {
  readonly #context: StepContext;
  readonly #setUp: SetUp;
  readonly #invocation: Invocation;
  readonly #guards: Guard[];
  readonly #startOnTerminal: TerminalStarter | undefined;
  readonly #responder: Responder;
  readonly #locate: Locate;
  #runs = 0;

  constructor(
    context: StepContext,
    setUp: SetUp,
    invocation: Invocation,
    guards: Guard[],
    startOnTerminal?: TerminalStarter,
  ) {
    this.#context = context;
    this.#setUp = setUp;
    this.#invocation = invocation;
    this.#guards = guards;
    this.#startOnTerminal = startOnTerminal;
    this.#responder = new Responder({
      answers: setUp.settings.answers,
      attended: setUp.attended || context.frontend.passthrough?.readsTerminal === true,
      addSecret: (secret) => context.addSecret(secret),
      stop: (cause) => context.stopper.stop(cause),
    });
    this.#locate = context.locatorFrom(setUp.directory);
  }

  notes(): Note[] {
    return this.#responder.notes();
  }

  async run(request: RunRequest, limit: string[] | null): Promise<Run> {
    const { purpose, leaveOut, observe, elsewhere } = request;
    const { log, stopper, redactor } = this.#context;
    const { settings } = this.#setUp;
    stopper.throwIfStopped();
    const logStart = log.file.size;
    const began = now();
    const debts = request.plugin?.debts ?? [];
    let recorder = new Recorder(began, redactor, this.#locate, undefined, debts);
    let version = "";
    const plugin = {
      ...this.#invocation.plugin,
      readSource: null,
      problems: null,
      render: null,
      previews: null,
      narrowed: null,
      ...request.plugin,
      debts,
      ...(elsewhere && { inlineFiles: movedInlineFiles(this.#invocation.plugin.inlineFiles, elsewhere) }),
      playbooks: settings.playbooks,
      limit: settings.limit ?? [],
      leaveOut,
      sharded: settings.shard !== null,
      required: this.#guards.flatMap(({ needs }) => needs),
    };
    const commentary = new Commentary(log, redactor, () => recorder);
    const exit = await this.#execute(request, limit, plugin, (event) => {
      // An inventory script can run a playbook of its own before the real plugin has claimed the pipe.
      if (event.event === "hello") {
        recorder = new Recorder(began, redactor, this.#locate, observe?.(event), debts);
        version = event.version;
      }
      const refusal = event.event === "probe" && refusalOf(this.#guards, event.missing, version);
      if (refusal) stopper.stop(refusal);
      if ((event.event === "task" || event.event === "play") && event.written.includes("{"))
        redactor.noteRenderedName(event.name);
      recorder.record(event);
      commentary.observe(event);
    }).finally(commentary.stop);
    log.flush();
    const logTail = (): string => log.file.tail(ERROR_TAIL_BYTES, logStart);
    const run = recorder.finish(purpose, {
      ...exit,
      logTail,
      advice: () => missingInventoryAdvice(this.#setUp),
      time: now(),
      stoppedBy: stopper.fault,
      listOnly: settings.listOnly,
    });
    this.#context.debug(() => `The ${purpose} run ended: ${describeRun(run, exit)}.`);
    // Workers outlive a controller that was killed or lost one of them, and would go on changing hosts.
    if (exit.signal || !exit.drained || run.result.inFlight.length > 0) await stopper.endProcesses();
    return run;
  }

  async #execute(
    { purpose, args, elsewhere }: RunRequest,
    limit: string[] | null,
    plugin: PluginSettings,
    record: (event: AnsibleEvent) => void,
  ): Promise<Exit> {
    const { folder, settings } = this.#setUp;
    const { stopper, frontend, log } = this.#context;
    // New pipes each time, since a daemon from an earlier run may still hold the old ones.
    const eventPipe = join(folder.tools, `events-${++this.#runs}`);
    const outputPipe = join(folder.tools, `output-${this.#runs}`);
    makeFifos([eventPipe, outputPipe]);
    writeFileSync(`${eventPipe}.settings`, JSON.stringify(plugin), { mode: 0o600 });
    // Typed words have the limit and the playbooks among them.
    const typed = frontend.passthrough?.words;
    const command = this.#invocation.command(
      typed ? null : limit,
      [...args, ...(typed ?? settings.playbooks)],
      { PLAYBOOK_ACTION_EVENTS: eventPipe },
      elsewhere && ((plain) => movedCommand(plain, elsewhere)),
    );
    log.say(`$ ${[basename(command.file), ...command.args].map(displayed).join(" ")}`);

    // Open before Ansible starts, which on a busy machine can come to its plugin before this comes to the next line.
    const held = openSync(eventPipe, constants.O_RDONLY | constants.O_NONBLOCK);
    const child = this.#start(command, outputPipe, purpose);
    const { terminal } = child;
    const cancel = (): void => stopper.stop(fault("cancelled", "The run was cancelled by Ctrl+C."));
    const relay = terminal && frontend.keyboard ? new KeyRelay(terminal.type, cancel) : undefined;
    const events = readFifo(
      eventPipe,
      eventDecoder((event) => {
        stopper.noteActivity();
        if (stopper.fault && isCausedByStop(event)) return;
        if (event.event === "stalled") return stopper.stop(stallOf(event.error));
        record(event);
        relay?.observe(event);
        const keys = this.#responder.respond(event);
        if (keys !== undefined) terminal?.type(keys);
      }),
    );
    closeSync(held);
    const detach = terminal && frontend.keyboard?.attach((keys) => relay?.press(keys), terminal.resize);
    const tellPlugin = (): void =>
      this.#context.attempt("The plugin could not be told to stop", () => writeFileSync(`${eventPipe}.stop`, ""));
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

  #start(command: Command, outputPipe: string, purpose: Purpose): Child {
    const [context, startOnTerminal] = [this.#context, this.#startOnTerminal];
    const size = context.frontend.keyboard?.size() ?? UNATTENDED_SIZE;
    const { passthrough } = context.frontend;
    // The runs before and after the deployment go only to the log.
    if (passthrough && purpose === "attempt") {
      return startPassedThrough(passthrough, context, (sinks) =>
        startOnTerminal && sinks[0]
          ? startOnTerminal(command, size, sinks[0])
          : startInPlace(command, outputPipe, sinks),
      );
    }
    return startOnTerminal
      ? startOnTerminal(command, size, context.output)
      : startOnPipes(command, outputPipe, context.output);
  }
}

function describeRun({ result }: Run, { code, signal, drained }: Exit): string {
  const states = HOST_STATES.map((state) => `${hostsThatEnded(result, state).length} ${state}`).join(", ");
  const stats = result.complete ? "final stats" : "no final stats";
  return `exit code ${code}${signal ? ` (${signal})` : ""}, ${drained ? "" : "not "}drained, ${stats}; hosts: ${states}`;
}

function stallOf(error: string): Fault {
  const message = `Ansible's thread for task results died (${error}), so the run was stopped instead of waiting for ever. The log has the traceback.`;
  return fault("ansible_error", message);
}

/** A task that the stop killed was in flight, and did not fail. Nor is a prompt answered any more. */
function isCausedByStop(event: AnsibleEvent): boolean {
  return event.event === "result"
    ? event.failure !== undefined
    : ["stats", "held", "prompt", "upcoming"].includes(event.event);
}

function displayed(word: string): string {
  if (/^--extra-vars=[^@]/.test(word)) return "--extra-vars=…";
  return /^[\w@%+=:,./-]+$/.test(word) ? word : shellQuote(word);
}
