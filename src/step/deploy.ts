import { join } from "node:path";
import { inheritedEnvironment } from "../ansible/environment.ts";
import { type Invocation, prepareInvocation } from "../ansible/invocation.ts";
import { hostLister } from "../ansible/list-hosts.ts";
import type { Settings } from "../inputs/settings.ts";
import { installRequirements } from "../install/galaxy.ts";
import { runHelper } from "../process/helper.ts";
import { loadTerminal, type TerminalStarter } from "../process/terminal.ts";
import { lastLines } from "../record/ansible-error.ts";
import { emptyResult, FaultError, type Result } from "../result/result.ts";
import { noteLimitedPlays } from "../result/shard.ts";
import { PrivateFolder } from "../secrets/private-folder.ts";
import type { Workbench } from "../setup/part.ts";
import { linesOf, messageOf, plural } from "../text/words.ts";
import { checkIdempotence, retry } from "./attempts.ts";
import type { StepContext } from "./context.ts";
import { PlaybookRunner } from "./playbook-runner.ts";
import { Responder } from "./responder.ts";
import { planShard } from "./shard-plan.ts";

/** Sets up, runs the playbooks, and removes every secret on the way out. */
export async function deploy(settings: Settings, context: StepContext): Promise<Result> {
  if (process.platform === "win32")
    throw new FaultError("setup_error", "Ansible does not run on Windows. Use a Linux or macOS runner.");
  if (settings.run.limit?.length === 0) return emptyResult({ complete: true });
  const { frontend, stopper } = context;
  const bench = workbenchFor(settings, context);
  frontend.rememberFolders(bench.folder.paths);
  try {
    bench.folder.create();
    stopper.asRoot = settings.run.sudo;
    stopper.startClocks(settings.run.timeout, settings.run.idleTimeout);
    return await setUpAndRun(settings, bench, context);
  } finally {
    stopper.stopClocks();
    await cleanUp(bench, context);
  }
}

async function cleanUp(bench: Workbench, { stopper }: StepContext): Promise<void> {
  try {
    for (const cleanup of bench.cleanups.toReversed()) cleanup();
    if (stopper.fault) await stopper.endProcesses();
  } finally {
    bench.folder.remove();
  }
}

function workbenchFor({ run, directory }: Settings, { frontend, stopper, log }: StepContext): Workbench {
  return {
    settings: run,
    directory,
    folder: new PrivateFolder(frontend.temp, frontend.workspace),
    env: { ...inheritedEnvironment(process.env), PLAYBOOK_ACTION_STEP: stopper.tag },
    cleanups: [],
    say: (line) => log.say(line),
    async runHelper(command, options) {
      stopper.throwIfStopped();
      const outcome = await stopper.watch(runHelper(command, options));
      stopper.throwIfStopped();
      return outcome ?? { code: 1, stdout: "", stderr: "" };
    },
  };
}

async function setUpAndRun(
  { run: settings, report }: Settings,
  bench: Workbench,
  context: StepContext,
): Promise<Result> {
  const { frontend, stopper, log } = context;
  const startOnTerminal = await terminalFor(bench, context);
  const attended = frontend.keyboard !== undefined && startOnTerminal !== undefined;
  log.colour = frontend.colour && !settings.noColor;
  const invocation = await prepareInvocation(bench, {
    colour: log.colour,
    attended,
    onTerminal: startOnTerminal !== undefined,
    pluginFolder: join(frontend.assets, "callback"),
  });
  await runGalaxy(bench, context);

  const plan = await shardPlanFor(bench, invocation);
  const shard = plan && settings.shard && { ...settings.shard, fleet: plan.share.fleet };
  if (plan?.limit.length === 0) return emptyResult({ shard, complete: true, matched: true });
  const limit = plan?.limit ?? settings.limit;

  const responder = new Responder({
    answers: settings.answers,
    attended,
    addSecret: (secret) => context.addSecret(secret),
    stop: (cause) => stopper.stop(cause),
  });
  const runner = new PlaybookRunner({ context, bench, invocation, responder, startOnTerminal });
  const attempts = { context, settings, runner };
  const first = noteLimitedPlays(await runner.run(limit), plan?.share, shard?.index);
  const result = await checkIdempotence(await retry(first, attempts), attempts, limit, report.gates);
  return { ...result, shard: shard ?? null, notes: [...result.notes, ...responder.notes(), ...invocation.notes()] };
}

async function terminalFor(
  { settings, say }: Workbench,
  { frontend }: StepContext,
): Promise<TerminalStarter | undefined> {
  if (settings.terminal === "none") return undefined;
  try {
    return await loadTerminal(join(frontend.assets, "keeper.js"));
  } catch (error) {
    const cause = `No terminal can be opened here (${linesOf(messageOf(error))[0]}).`;
    if (settings.terminal === "needed") {
      throw new FaultError(
        "setup_error",
        `${cause} answers and tty: true need one: use a glibc or macOS runner, or give the values in extra_vars.`,
      );
    }
    say(`${cause} Keys will not reach Ansible.`);
    return undefined;
  }
}

async function runGalaxy(bench: Workbench, { log, output }: StepContext): Promise<void> {
  if (!bench.settings.requirements) return;
  const code = await installRequirements(bench, bench.settings.requirements, (chunk) => void output(chunk));
  log.flush();
  if (code === 0) return;
  const message = `ansible-galaxy could not install the requirements (exit code ${code}), so the playbook did not run.`;
  throw new FaultError("setup_error", message, lastLines(log.tail(16 * 1024)));
}

async function shardPlanFor(
  bench: Workbench,
  invocation: Invocation,
): Promise<Awaited<ReturnType<typeof planShard>> | undefined> {
  const { shard, limit, listOnly } = bench.settings;
  if (!shard || listOnly) return undefined;
  const plan = await planShard(shard, limit, hostLister(bench, invocation));
  const { own, others } = plan.share;
  bench.say(`Shard ${shard.index}/${shard.total} has ${own.length} of ${plural(own.length + others.length, "host")}.`);
  return plan;
}
