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

/** Gives the state that it leaves. Rejects if the run fails. */
export async function runPlainAnsible({ files, hosts, extraVars, env }, hostFolders = freshHosts(hosts)) {
  const home = folderWith({ password: VAULT_PASSWORD });
  const args = ["-i", "hosts.ini", "--vault-password-file", join(home, "password"), "-e", JSON.stringify(extraVars)];
  const running = promisify(execFile)("ansible-playbook", [...args, "site.yml"], {
    cwd: folderWith(files),
    env: { ...cleanEnvironment(home), ...env, HOST_FOLDERS: hostFolders },
    maxBuffer: 2 ** 26,
  });
  running.child.stdin.end();
  await running.catch(({ stdout, stderr }) => {
    throw new Error(`Plain Ansible failed: ${stdout.split("PLAY RECAP")[0].slice(-1500)}${stderr.slice(-1500)}`);
  });
  return readState(hostFolders);
}
