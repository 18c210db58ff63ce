import { spawn } from "node:child_process";
import { copyFileSync, existsSync, readFileSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { parse } from "yaml";
import { cleanEnvironment, defaultsOf, stateVariables, stepVariables } from "../support/action.ts";
import { folderWith, read, root } from "../support/folders.ts";
import { readFileCommands } from "../support/runner-log.ts";

// Each contender takes a workspace with site.yml and hosts.ini, and returns its seconds, CPU seconds and peak memory.

export const PATIENCE_SECONDS = 300;
export class GaveUp extends Error {}

/** Of the children that have ended, in Linux's ticks of 10 ms. */
function childCpuSeconds() {
  const fields = readFileSync("/proc/self/stat", "latin1").split(") ")[1].split(" ");
  return (Number(fields[13]) + Number(fields[14])) / 100;
}

/** Of every process, and so of the SSH servers too. */
function machineCpuSeconds() {
  const [, user, , system] = readFileSync("/proc/stat", "latin1").split(/\s+/);
  return (Number(user) + Number(system)) / 100;
}

/** Output is read and thrown away, as by a runner that keeps up. */
async function timed(file, args, cwd, env, expectedCode = 0) {
  const [began, cpu, machineCpu] = [performance.now(), childCpuSeconds(), machineCpuSeconds()];
  const child = spawn(file, args, {
    cwd,
    env,
    stdio: ["ignore", "pipe", "pipe"],
    timeout: PATIENCE_SECONDS * 1000,
    killSignal: "SIGKILL",
  });
  let last = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (chunk) => {
      last = chunk;
    });
  }
  const code = await new Promise((resolve) => child.on("close", resolve));
  if (child.killed) throw new GaveUp();
  if (code !== expectedCode) throw new Error(`${file} ${args.join(" ")} exited with ${code}: ${last}`);
  return {
    seconds: (performance.now() - began) / 1000,
    cpu: childCpuSeconds() - cpu,
    machineCpu: machineCpuSeconds() - machineCpu,
  };
}

const environment = (env) => ({ ...cleanEnvironment(folderWith()), ...env });

export const emptyNode = () => timed(process.execPath, [join(folderWith({ "empty.js": "" }), "empty.js")], "/", {});

export const plainAnsible = ({ workspace, env, args = [] }) =>
  timed("ansible-playbook", ["-i", "hosts.ini", ...args, "site.yml"], workspace, environment(env));

export const pipAndAnsible = ({ workspace, env }, name) =>
  timed(
    "sh",
    [
      "-ec",
      'python3 -m venv "$0"; "$0/bin/pip" install -q "$1"; "$0/bin/ansible-playbook" -i hosts.ini site.yml',
      folderWith(),
      name,
    ],
    workspace,
    environment(env),
  );

const PRINT_PEAK = `import resource, subprocess, sys
code = subprocess.call(sys.argv[2:])
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss, file=open(sys.argv[1], "w"))
sys.exit(code)`;

/** The command line. Its memory is that of its largest process, which may be Ansible's. */
export async function command(workspace, ...args) {
  const [folder, cli] = [folderWith(), [process.execPath, join(root, "dist/cli.js"), "site.yml", "-i", "hosts.ini"]];
  const run = await timed(
    "python3",
    ["-c", PRINT_PEAK, join(folder, "peak"), ...cli, ...args],
    workspace,
    environment(),
  );
  return { ...run, mebibytes: Number(read(folder, "peak")) / 1024 };
}

export const ansibleRunner = ({ workspace, env }) =>
  timed(
    "ansible-runner",
    ["run", folderWith(), "--project-dir", workspace, "--inventory", join(workspace, "hosts.ini"), "-p", "site.yml"],
    workspace,
    environment(env),
  );

const PEAK_MEMORY_HOOK = `process.on("exit", () => require("fs").writeFileSync(__dirname + "/peak", /VmHWM:\\s*(\\d+)/.exec(require("fs").readFileSync("/proc/self/status", "latin1"))[1]))`;

/** Any Node action with dawidd6's inputs, started as the runner starts it. `post` is its post step, timed apart. */
export function actionIn(folder) {
  const { runs, inputs: declared } = parse(
    read(folder, existsSync(join(folder, "action.yml")) ? "action.yml" : "action.yaml"),
  );
  const contender = async ({ workspace, env, inputs, measureMemory, isCancelled, saveResultAs }) => {
    const runner = folderWith({ output: "", state: "", summary: "", "hook.cjs": PEAK_MEMORY_HOOK });
    const all = { ...defaultsOf(declared), playbook: "site.yml", options: "-i hosts.ini", ...inputs };
    const variables = environment({ ...stepVariables(all, { runner, workspace, temp: runner }), ...env });
    const hook = measureMemory ? ["--require", join(runner, "hook.cjs")] : [];
    const main = await timed(
      process.execPath,
      [...hook, join(folder, runs.main)],
      workspace,
      variables,
      isCancelled ? 1 : 0,
    );
    const afterCancel = isCancelled ? (Date.now() - Number(read(workspace, "cancelled"))) / 1000 : 0;
    const post =
      runs.post &&
      (await timed(process.execPath, [join(folder, runs.post)], workspace, {
        ...variables,
        ...stateVariables(runner),
      }));
    const mebibytes = measureMemory ? Number(read(runner, "peak")) / 1024 : 0;
    if (saveResultAs) copyFileSync(readFileCommands(read(runner, "output")).result_file, saveResultAs);
    rmSync(runner, { recursive: true });
    return { ...main, post: post?.seconds ?? 0, mebibytes, afterCancel };
  };
  return [basename(folder), contender];
}
