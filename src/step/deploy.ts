import { invocationOf } from "../ansible/command.ts";
import { guardsOf } from "../ansible/guards.ts";
import { hostLister } from "../ansible/list-hosts.ts";
import { targetOf } from "../ansible/target.ts";
import type { Settings } from "../inputs/settings.ts";
import { FaultError, type Result, warning } from "../result/result.ts";
import { roundSeconds } from "../result/tally.ts";
import { PrivateFolder } from "../secrets/private-folder.ts";
import type { Addition } from "../setup/part.ts";
import { selectShardHosts } from "../shard/select-hosts.ts";
import { combine, type StepRecord } from "./combine.ts";
import type { StepContext } from "./context.ts";
import { runFlow } from "./flow.ts";
import { PlaybookRunner } from "./playbook-runner.ts";
import { servicesOf } from "./services-of.ts";
import { runSetupParts } from "./setup-parts.ts";
import { terminalFor } from "./terminal-choice.ts";

/** Sets up, runs the playbooks, and removes every secret on the way out. */
export async function deploy(settings: Settings, context: StepContext): Promise<Result> {
  const { frontend, stopper } = context;
  const step = newRecord(settings, context);
  const folder = new PrivateFolder(frontend.temp, frontend.workspace);
  const additions: Addition[] = [];
  try {
    refuseIfUnfit(settings);
    if (settings.run.limit?.length !== 0) await setUpAndRun(settings, context, step, folder, additions);
  } catch (error) {
    step.fault = context.faultOf(error);
  }
  stopper.stopClocks();
  for (const { cleanUp } of additions.toReversed()) if (cleanUp) context.attempt("The clean-up went wrong", cleanUp);
  if (stopper.fault) await stopper.endProcesses();
  context.attempt("The private files could not be removed", () => folder.remove());
  return combine({
    ...step,
    fault: stopper.fault ?? step.fault,
    duration: roundSeconds((Date.now() - Date.parse(step.about.startedAt)) / 1000),
  });
}

function newRecord(
  { run, report, warnings, notices, problems, directory }: Settings,
  context: StepContext,
): StepRecord {
  const { playbooks, checkMode, listOnly } = run;
  const shard = run.shard && { ...run.shard, fleet: null };
  const target = problems.length > 0 ? null : targetOf(run, context.locatorFrom(directory));
  return {
    about: { title: report.title, playbooks, target, checkMode, listOnly, shard, startedAt: new Date().toISOString() },
    duration: 0,
    runs: [],
    fault: null,
    notes: [...warnings.map(warning), ...notices.map((text) => ({ level: "notice" as const, text }))],
  };
}

function refuseIfUnfit({ problems }: Settings): void {
  if (problems.length > 0) {
    throw new FaultError("invalid_input", `Nothing ran, because of the inputs.\n${problems.join("\n")}`);
  }
  if (process.platform === "win32") {
    throw new FaultError("setup_error", "Ansible does not run on Windows. Use a Linux or macOS runner.");
  }
}

async function setUpAndRun(
  settings: Settings,
  context: StepContext,
  step: StepRecord,
  folder: PrivateFolder,
  additions: Addition[],
): Promise<void> {
  const { frontend, stopper } = context;
  folder.create();
  frontend.remember({ folders: folder.paths, tag: stopper.tag, asRoot: settings.run.sudo });
  stopper.asRoot = settings.run.sudo;
  stopper.startClocks(settings.run.timeout, settings.run.idleTimeout);
  const startOnTerminal = await terminalFor(settings.run, context);
  const setUp = await runSetupParts(
    settings,
    context,
    { folder, onTerminal: startOnTerminal !== undefined },
    additions,
  );
  step.galaxy = additions.flatMap(({ galaxy = [] }) => galaxy);
  const invocation = invocationOf(setUp, additions);
  const { share, limit } = await selectShardHosts(setUp, () => hostLister(setUp, invocation));
  step.share = share;
  if (limit?.length === 0) return;
  const runner = new PlaybookRunner(context, setUp, invocation, guardsOf(settings), startOnTerminal);
  await runFlow(step, context, servicesOf(settings, context, step, { runner, limit, tools: setUp }));
  step.notes.push(...runner.notes(), ...additions.flatMap(({ notes }) => notes?.() ?? []));
}
