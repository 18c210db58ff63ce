import { spawn, spawnSync } from "node:child_process";
import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { parse, stringify } from "yaml";
import { filesUnder, folderWith, read, root } from "./folders.ts";
import { readAsRunner, readFileCommands } from "./runner-log.ts";

export const metadata = parse(read(root, "action.yml"));

/** The defaults that the runner would fill in, less those that are expressions. */
export function defaultsOf(inputs) {
  return Object.fromEntries(
    Object.entries(inputs).map(([name, input]) => [name, String(input.default ?? "").replace(/^\$\{\{.*/, "")]),
  );
}

export function localHosts(...names) {
  return `[web]\n${names.join("\n")}\n[web:vars]\nansible_connection=local\nansible_python_interpreter="{{ ansible_playbook_python }}"\nplaybook_action_reads=[]\n`;
}

/** A play on all hosts, from tasks written as objects. */
export function play(tasks, more = {}) {
  return { name: "Deploy", hosts: "all", gather_facts: false, ...more, tasks };
}

/** As YAML, since Ansible knows no line numbers in JSON. */
export const playbookOf = (plays) =>
  stringify([plays].flat(), { version: "1.1", lineWidth: 0, aliasDuplicateObjects: false });

/** Keeps Ansible's own files in `home`, and the machine's settings out of the test. */
export function cleanEnvironment(home) {
  return {
    PATH: process.env.PATH,
    LANG: "C.UTF-8",
    HOME: home,
    TMPDIR: home,
    ANSIBLE_REMOTE_TMP: join(home, "remote"),
    ANSIBLE_ASYNC_DIR: join(home, "async"),
  };
}

/** The Python in which the tests' Ansible lives. */
export function ansiblePython() {
  const { stdout } = spawnSync("ansible-playbook", ["--version"], {
    env: cleanEnvironment(folderWith()),
    encoding: "utf8",
  });
  return /python version = .*\((\/.*)\)$/m.exec(stdout)[1];
}

/** What the runner sets for a step. `runner` is a folder with the files output, state and summary. */
export function stepVariables(inputs, { runner, workspace, temp }) {
  return {
    ...Object.fromEntries(
      Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value)]),
    ),
    GITHUB_WORKSPACE: workspace,
    GITHUB_OUTPUT: join(runner, "output"),
    GITHUB_STATE: join(runner, "state"),
    GITHUB_STEP_SUMMARY: join(runner, "summary"),
    RUNNER_TEMP: temp,
  };
}

/** What the runner adds for the post step. */
export function stateVariables(runner) {
  const state = readFileCommands(read(runner, "state"));
  return Object.fromEntries(Object.entries(state).map(([name, value]) => [`STATE_${name}`, value]));
}

/**
 * Starts the built action as the runner does. Unless `workspace` is given, a new one holds `files`;
 * a site.yml and a hosts.ini among them are the default playbook and inventory.
 */
export function startAction(
  inputs,
  { files = {}, workspace = folderWith(files), env = {}, action = root, prefix = [], before } = {},
) {
  const runner = folderWith({ output: "", state: "", summary: "" });
  const [temp, home] = ["t", "home"].map((name) => join(runner, name));
  for (const folder of [temp, home]) mkdirSync(folder);
  const all = {
    ...defaultsOf(metadata.inputs),
    ...("site.yml" in files && { playbook: "site.yml" }),
    ...("hosts.ini" in files && { inventory: "hosts.ini" }),
    ...inputs,
  };
  const environment = { ...cleanEnvironment(home), ...stepVariables(all, { runner, workspace, temp }), ...env };
  before?.({ runner, home, workspace });
  const [file, ...args] = [...prefix, process.execPath, join(action, metadata.runs.main)];
  const child = spawn(file, args, { cwd: workspace, env: environment, stdio: ["ignore", "pipe", "pipe"] });
  const seen = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      seen[stream] += text;
    });
  }
  const done = new Promise((resolve) => child.on("close", resolve)).then((code) => ({
    code,
    ...seen,
    ...whatItLeft({ runner, temp, workspace, home, stdout: seen.stdout }),
  }));
  const post = () =>
    spawnSync(process.execPath, [join(action, metadata.runs.post)], {
      env: { ...environment, ...stateVariables(runner) },
    });
  return { child, seen, done, post, workspace, temp };
}

/** The hosts in a run's `stats` output. */
export const hostsOf = (run) => Object.keys(run.json("stats"));

export const runAction = (inputs, options) => startAction(inputs, options).done;

/** Runs one play, or a list of plays, on local hosts. */
export const runPlay = (...args) => startPlay(...args).done;

export function startPlay(plays, inputs = {}, { hosts = ["web1"], files = {}, ...options } = {}) {
  const playbook = typeof plays === "string" ? plays : playbookOf(plays);
  return startAction(inputs, {
    ...options,
    files: { "site.yml": playbook, "hosts.ini": localHosts(...hosts), ...files },
  });
}

function whatItLeft({ runner, temp, workspace, home, stdout }) {
  const outputs = readFileCommands(read(runner, "output"));
  const log = readAsRunner(stdout);
  const folders = JSON.parse(readFileCommands(read(runner, "state")).folders ?? "[]");
  return {
    ...log,
    workspace,
    temp,
    home,
    outputs,
    privateFolders: folders,
    summary: read(runner, "summary"),
    result: outputs.result_file && JSON.parse(read(outputs.result_file)),
    lastMessage: outputs.status === "success" ? stdout.trimEnd().split("\n").at(-1) : log.errors.at(-1)?.message,
    json: (name) => JSON.parse(outputs[name]),
    leftInTemp: () => readdirSync(temp).filter((name) => !name.startsWith("ansible-result-")),
    /** All that a person or a later step could read. */
    everything: () =>
      [
        stdout.replace(/^::add-mask::.*$/gm, ""),
        ...[join(runner, "output"), join(runner, "summary"), ...filesUnder(temp)].map((path) => read(path)),
      ].join("\n"),
  };
}
