// A step's logic from its inputs to its reports, in this process, with no set-up and no Ansible.
import { deepStrictEqual } from "node:assert";
import { join } from "node:path";
import { vi } from "vitest";
import { targetOf } from "../../src/ansible/target.ts";
import { readSettings } from "../../src/inputs/read-settings.ts";
import { eventDecoder } from "../../src/record/decoder.ts";
import { Recorder } from "../../src/record/recorder.ts";
import { inRepository } from "../../src/report/annotations.ts";
import { warning } from "../../src/result/result.ts";
import { selectShardHosts } from "../../src/shard/select-hosts.ts";
import { combine } from "../../src/step/combine.ts";
import { StepContext } from "../../src/step/context.ts";
import { runFlow } from "../../src/step/flow.ts";
import { mergeFiles } from "../../src/step/merge-files.ts";
import { reportOn } from "../../src/step/reporting.ts";
import { servicesOf } from "../../src/step/services-of.ts";
import { defaultsOf, metadata } from "./action.ts";
import { folderWith, read } from "./folders.ts";

/** Takes the place of `PlaybookRunner`. It refuses a run that is not the one that was recorded next. */
function runnerOf(pending, context, { directory, run: { listOnly } }) {
  const locate = context.locatorFrom(directory);
  return {
    async run({ purpose, leaveOut, observe, plugin }) {
      const recorded = pending.shift();
      deepStrictEqual(leaveOut, recorded?.leaveOut, "The step asked for a run that is not on its tape.");
      const events = [];
      eventDecoder((event) => events.push(event))(Buffer.from(recorded.events));
      const [began = 0, ...times] = events.flatMap(({ time }) => time ?? []);
      const hello = events.find(({ event }) => event === "hello");
      const recorder = new Recorder(began, context.redactor, locate, hello && observe?.(hello), plugin?.debts);
      for (const event of events) recorder.record(event);
      const logStart = context.log.file.size;
      context.log.write(Buffer.from(recorded.log));
      context.log.flush();
      return recorder.finish(purpose, {
        code: recorded.code,
        signal: null,
        drained: true,
        logTail: () => context.log.file.tail(64 * 1024, logStart),
        advice: () => "",
        time: times.at(-1) ?? began,
        stoppedBy: null,
        listOnly,
      });
    },
  };
}

async function deployFrom({ runs, listed = [] }, settings, context) {
  deepStrictEqual(settings.problems, []);
  const { playbooks, checkMode, listOnly } = settings.run;
  const target = targetOf(settings.run, context.locatorFrom(settings.directory));
  const shard = settings.run.shard && { ...settings.run.shard, fleet: null };
  const startedAt = new Date(1000 * Number(/"time":([\d.]+)/.exec(runs[0]?.events)?.[1] ?? 0)).toISOString();
  const about = { title: settings.report.title, playbooks, target, checkMode, listOnly, shard, startedAt };
  const step = { about, duration: 1, runs: [], fault: null, notes: settings.warnings.map(warning) };
  const pending = [...runs];
  const runner = runnerOf(pending, context, settings);
  const listings = [...listed];
  const { share, limit } = await selectShardHosts({ settings: settings.run, say() {} }, () => () => listings.shift());
  step.share = share;
  const tools = { run: () => Promise.reject(new Error("A replay starts no program.")) };
  if (limit?.length !== 0) await runFlow(step, context, servicesOf(settings, context, step, { runner, limit, tools }));
  deepStrictEqual(pending.length, 0, "The step left out a run that is on its tape.");
  return combine(step);
}

async function reportOf(inputs, { workspace, env = {} }, resultOf) {
  const folder = folderWith({ job: "" });
  const files = { result: join(folder, "result.json"), log: join(folder, "log"), summary: join(folder, "summary.md") };
  const given = Object.entries({ ...defaultsOf(metadata.inputs), ...inputs });
  const raw = Object.fromEntries(given.map(([name, value]) => [name, String(value)]));
  const context = new StepContext({ workspace, temp: folder, print() {}, mask() {} }, files.log);
  // In CI these are the real job's, which no test may write to.
  for (const name of Object.keys(process.env)) if (name.startsWith("GITHUB_")) vi.stubEnv(name, undefined);
  for (const entry of Object.entries({ ...env, GITHUB_STEP_SUMMARY: join(folder, "job") })) vi.stubEnv(...entry);
  try {
    const settings = await readSettings(raw, workspace, false);
    const report = await reportOn(await resultOf(settings, context), raw, settings, files, context);
    return { report, ending: await report.publish(), summary: read(folder, "job") };
  } finally {
    vi.unstubAllEnvs();
  }
}

/** In the shape that `runAction` returns, as far as it does not come from the process. */
function asRun({ report: { outputs, result, verdict, files }, ending, summary }, workspace) {
  const passed = verdict.status === "success";
  const commands = ending.annotations
    .map((annotation) => inRepository(annotation, result))
    .map(({ level, line, ...rest }) => ({ name: level, ...rest, line: line?.toString() }))
    .concat(passed ? [] : { name: "error", message: ending.message });
  const named = (wanted) => commands.filter(({ name }) => name === wanted);
  return {
    code: passed ? 0 : 1,
    workspace,
    outputs,
    summary,
    commands,
    errors: named("error"),
    warnings: named("warning"),
    notices: named("notice"),
    result: JSON.parse(read(files.result)),
    lastMessage: passed ? verdict.message : ending.message,
    json: (name) => JSON.parse(outputs[name]),
  };
}

let lastStep = Promise.resolve();

/** One at a time, since a step's `env` becomes this process's. */
async function inTurn(inputs, options, resultOf) {
  const step = lastStep.then(() => reportOf(inputs, options, resultOf));
  lastStep = step.catch(() => {});
  return asRun(await step, options.workspace);
}

export const replayStep = (tape, inputs, options) =>
  inTurn(inputs, options, (settings, context) => deployFrom(tape, settings, context));

export const mergeStep = (inputs, files) => inTurn(inputs, { workspace: folderWith(files) }, mergeFiles);
