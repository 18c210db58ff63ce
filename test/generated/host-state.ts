// What plain Ansible makes of a generated repository.
import { execFile } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join, relative } from "node:path";
import { promisify } from "node:util";
import { cleanEnvironment } from "../support/action.ts";
import { filesUnder, folderWith, read } from "../support/folders.ts";
import { VAULT_PASSWORD } from "../support/vault.ts";

/** An empty folder for each host, below the one that is returned. */
export function freshHosts(hosts) {
  const folder = folderWith();
  for (const host of new Set(hosts)) mkdirSync(join(folder, host));
  return folder;
}

/** Each file's content, by "host/name". */
export const readState = (folder) =>
  Object.fromEntries(
    filesUnder(folder)
      .sort()
      .map((path) => [relative(folder, path), read(path)]),
  );

/** One case's part of a state, as a text to compare. */
export const stateOf = (state, { id }) => JSON.stringify(Object.entries(state).filter(([path]) => isHostOf(id, path)));

export const isHostOf = (id, host) => host.match(/^c\d+/)?.[0] === id;

/** Starts ansible-playbook on a repository's site.yml. `prefix` is a program to run it under. */
export function startPlainAnsible(
  { files, extraVars = {}, env },
  { workspace = folderWith(files), prefix = [], flags = [], moreEnv },
) {
  const home = folderWith({ password: VAULT_PASSWORD });
  const args = ["-i", "hosts.ini", "--vault-password-file", join(home, "password"), "-e", JSON.stringify(extraVars)];
  const [program, ...rest] = [...prefix, "ansible-playbook", ...args, ...flags, "site.yml"];
  const running = promisify(execFile)(program, rest, {
    cwd: workspace,
    env: { ...cleanEnvironment(home), ...env, ...moreEnv },
    maxBuffer: 2 ** 26,
  });
  running.child.stdin.end();
  return running;
}

/** Gives the state that it leaves. Rejects if the run fails. */
export async function runPlainAnsible(repository, hostFolders = freshHosts(repository.hosts), options = {}) {
  const moreEnv = { HOST_FOLDERS: hostFolders };
  await startPlainAnsible(repository, { ...options, moreEnv }).catch(({ stdout, stderr }) => {
    throw new Error(`Plain Ansible failed: ${stdout.split("PLAY RECAP")[0].slice(-1500)}${stderr.slice(-1500)}`);
  });
  return readState(hostFolders);
}

/** Adds up the counts of several trials, and joins their problems. */
export function sumOf(trials) {
  const sum = {};
  for (const [name, value] of trials.flatMap(Object.entries))
    sum[name] = Array.isArray(value) ? [...(sum[name] ?? []), ...value] : (sum[name] ?? 0) + value;
  return sum;
}
