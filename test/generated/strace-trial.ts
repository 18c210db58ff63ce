// Holds the source of generated cases to the files that strace sees their tasks open in a plain run.
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { join, relative } from "node:path";
import { filesUnder, folderWith, read } from "../support/folders.ts";
import { readSource } from "../support/source.ts";
import { makeCase, partsOf } from "./cases.ts";
import { runPlainAnsible, sumOf } from "./host-state.ts";
import { assembleRepository } from "./repositories.ts";

/** One log for each process, with the calls that succeeded, and the full path beside each descriptor. */
const STRACE = ["strace", "-ff", "--seccomp-bpf", "-z", "-y", "-qq", "-e", "trace=%file", "-e", "signal=none"];

export const NEEDS_STRACE = "needs strace, and the right to trace a process";
export const canTrace = () =>
  spawnSync(STRACE[0], [...STRACE.slice(1), "-o", join(folderWith(), "log"), "true"]).status === 0;

/** A worker loads these too, whether or not its task uses them: the inventory for `hostvars`, and every filter. */
const LOADED = /^(?:group|host)_vars\/|(?:^|\/)(?:filter_plugins|plugins\/filter|__pycache__)\//;

const caseOf = (path) => /(?:^|\/)(c\d+)(?!\d)/.exec(path)?.[1];

function filesOpened(log, workspace) {
  const opens = [...read(log).matchAll(/^open.*O_RD(?:ONLY|WR).* = \d+<(.*)>$/gm)].map(([, path]) => path);
  return [...new Set(opens)]
    .filter((path) => path.startsWith(`${workspace}/`) && statSync(path, { throwIfNoEntry: false })?.isFile())
    .map((path) => relative(workspace, path));
}

/**
 * Ansible runs each task in a worker that it forks, so what any process but the first opens is a task's doing.
 * Of the first one's files only those with tasks count, since it also opens what an include names.
 */
async function filesOfTasks(repository, workspace) {
  const logs = folderWith();
  await runPlainAnsible(repository, undefined, { workspace, prefix: [...STRACE, "-o", join(logs, "log")] });
  const hasTasks = (path) => path.includes("/tasks/") && read(workspace, path).trim() !== "[]";
  const files = filesUnder(logs)
    .map((log) => filesOpened(log, workspace))
    .flatMap((opened) => opened.filter(opened.includes("site.yml") ? hasTasks : (path) => !LOADED.test(path)));
  return [...new Set(files)].sort();
}

async function inOneRepository(cases) {
  const repository = assembleRepository(cases);
  const workspace = folderWith(repository.files);
  const tasks = await readSource(repository, workspace);
  const opened = await filesOfTasks(repository, workspace);
  // A file with no case in its name is a module that all share. The whole checkout does not vouch for it.
  const tasksFor = (path) => tasks.filter((task) => !caseOf(path) || caseOf(task.file) === caseOf(path));
  const isNamed = (path) =>
    tasksFor(path).some(({ file, files }) => [file, ...files].some((each) => `${path}/`.startsWith(`${each}/`)));
  const unnamed = opened.filter((path) => !isNamed(path));
  const missed = unnamed.filter((path) => !caseOf(path) || !tasksFor(path).some((task) => task.readsCheckout));
  const usesOf = (path) => cases.find(({ id }) => id === caseOf(path))?.uses.join(", ") ?? "shared";
  return {
    problems: missed.map((path) => `not in the source: ${path} (${usesOf(path)})`),
    opened: opened.length,
    named: opened.length - unnamed.length,
  };
}

/** `named` counts the opened files that the source holds without the help of the whole checkout. */
export async function straceTrial(seeds) {
  const cases = seeds.map((seed) => makeCase(seed, { roles: 2 }));
  const trials = [];
  for (const part of partsOf(cases)) trials.push(await inOneRepository(part.map((at) => cases[at])));
  return sumOf(trials);
}
