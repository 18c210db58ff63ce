// A project's source, straight from the plugin's `source` event.
import { join, relative, resolve } from "node:path";
import { startPlainAnsible } from "../generated/host-state.ts";
import { folderWith, read, root } from "./folders.ts";

const settingsFor = (workspace) => ({
  inlineFiles: [],
  playbooks: [],
  limit: [],
  leaveOut: [],
  required: [],
  pinsHostKeys: false,
  ownPython: false,
  sharded: false,
  env: {},
  sshWrapper: "",
  vaultFeed: null,
  watchesStores: false,
  secretLookups: [],
  previews: null,
  narrowed: null,
  debts: [],
  problems: null,
  render: null,
  readSource: {
    folders: [[workspace, "(workspace)"]],
    commits: [],
    secrets: [],
    answers: {},
    root: workspace,
    trackedFiles: null,
    stepFiles: [],
  },
});

async function sourceEvent(repository, workspace) {
  const folder = folderWith({ events: "", "events.settings": JSON.stringify(settingsFor(workspace)) });
  const moreEnv = {
    PLAYBOOK_ACTION_EVENTS: join(folder, "events"),
    ANSIBLE_CALLBACK_PLUGINS: join(root, "src/callback"),
    PYTHONDONTWRITEBYTECODE: "1",
  };
  // The plugin ends Ansible once it has read, so the exit code says nothing.
  const { stderr } = await startPlainAnsible(repository, { workspace, flags: ["--check"], moreEnv }).catch(
    (end) => end,
  );
  const lines = read(folder, "events").split("\n").filter(Boolean);
  const source = lines.map((line) => JSON.parse(line)).find(({ event }) => event === "source");
  if (!source) throw new Error(`The plugin sent no source: ${lines.at(-1)} ${stderr}`);
  return source;
}

const readsOf = (task, { reads }) => task.readings.flatMap((reading) => reading.reads).map((at) => reads[at]);

/** For each task: the file that it is in, the files and folders that it reads, and whether it reads the whole checkout. */
export async function readSource(repository, workspace) {
  const source = await sourceEvent(repository, workspace);
  const inCheckout = (path) => relative(workspace, resolve(workspace, path));
  return source.tasks.map((task) => {
    const reads = readsOf(task, source);
    return {
      file: inCheckout(task.path.replace(/:\d+$/, "")),
      files: reads.filter(({ kind, file }) => kind !== "checkout" && file).map(({ file }) => inCheckout(file)),
      readsCheckout: reads.some(({ kind }) => kind === "checkout"),
    };
  });
}
