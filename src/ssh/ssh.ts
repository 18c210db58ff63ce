import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { statOf } from "../inputs/paths.ts";
import type { Environment } from "../process/child.ts";
import { which } from "../process/which.ts";
import { FaultError } from "../result/result.ts";
import { NOEXEC, shellQuote } from "../secrets/private-folder.ts";
import { type Addition, INSTALL_OPENSSH, requireProgram, type SetUp } from "../setup/part.ts";
import { fileForLibraries, insistsOnHostKeys, pinningOptions } from "./host-keys.ts";
import { loadKeys } from "./keys.ts";
import wrapper from "./wrapper.sh";

const ACCEPTED_NOTICE =
  "New SSH host keys were accepted for this run without being checked. Set known_hosts to trust only the keys you expect.";

/** Paramiko and libssh, which network devices use, do not start ssh. 2.19 warns if it sees the first as it starts. */
const ACCEPTING_IN_OTHER_CLIENTS = {
  ANSIBLE_PARAMIKO_HOST_KEY_AUTO_ADD: "True",
  ANSIBLE_PARAMIKO_RECORD_HOST_KEYS: "False",
  ANSIBLE_LIBSSH_HOST_KEY_AUTO_ADD: "True",
};
const CHECKING = { ANSIBLE_HOST_KEY_CHECKING: "True", ANSIBLE_SSH_HOST_KEY_CHECKING: "True" };

/** Gives every ssh of the run the step's keys, host keys and sockets. */
export async function ssh(setUp: SetUp): Promise<Addition> {
  const { env, folder, settings } = setUp;
  const { keys, knownHosts } = settings.access;
  if (!folder.canRun && (knownHosts || keys.length > 0)) {
    throw new FaultError("setup_error", `key and known_hosts cannot be put in place, because ${NOEXEC}`);
  }
  const real = keys.length > 0 ? requireProgram("ssh", env, INSTALL_OPENSSH) : which("ssh", env.PATH);
  const mayAccept = knownHosts === "" && !insistsOnHostKeys(setUp);
  const checking = knownHosts ? { ...CHECKING, PLAYBOOK_ACTION_KNOWN_HOSTS: fileForLibraries(setUp) } : {};
  const plugin = { env: mayAccept ? ACCEPTING_IN_OTHER_CLIENTS : {}, pinsHostKeys: knownHosts !== "" };
  if (!real || !folder.canRun) return { env: checking, plugin };

  const sockets = join(folder.tools, "s");
  mkdirSync(sockets, { mode: 0o700 });
  const accepted = mayAccept ? folder.writeTool("accepted_hosts", "") : "";
  const pinning = knownHosts ? await pinningOptions(setUp, real) : [];
  const { files, agent, ...loaded } = await loadKeys(setUp);
  const options = (list: string[]): string => list.map((option) => `-o ${option}`).join(" ");
  const wrapped = writeWrappers(setUp, {
    real,
    sockets,
    accepted,
    agent,
    pinning: options(pinning),
    mitogen: settings.mitogen ? "yes" : "",
    first_key: files[0] ?? "",
    identities: options(files.map((file) => `IdentityFile=${file}`)),
  });
  return {
    args: loaded.args,
    env: { ...checking, ...loaded.env, ...wrapped, ANSIBLE_SSH_CONTROL_PATH_DIR: sockets },
    plugin: { ...plugin, sshWrapper: join(folder.tools, "bin/ssh") },
    notes: () => (statOf(accepted)?.size ? [{ level: "notice", text: ACCEPTED_NOTICE }] : []),
    cleanUp() {
      loaded.cleanUp?.();
      closeConnections(real, sockets, settings.sudo);
    },
  };
}

function writeWrappers({ env, folder, onTerminal, attended }: SetUp, variables: Record<string, string>): Environment {
  const header = Object.entries(variables).map(([name, value]) => `${name}=${shellQuote(value)}`);
  // `exec -a` is in bash and in BusyBox, but not in dash.
  const ssh = folder.writeScript("bin/ssh", [...header, wrapper].join("\n"), which("bash", "/bin:/usr/bin"));
  const wrap = (name: string, body: (real: string) => string): void => {
    const real = which(name, env.PATH);
    if (real) folder.writeScript(`bin/${name}`, body(shellQuote(real)));
  };
  // These two start ssh by a fixed path unless told otherwise.
  for (const name of ["scp", "sftp"]) wrap(name, (real) => `exec ${real} -S ${ssh} "$@"`);
  const PATH = `${join(folder.tools, "bin")}${delimiter}${env.PATH}`;
  if (!onTerminal || attended || env.SSH_ASKPASS) return { PATH };
  wrap("sshpass", (real) => `unset SSH_ASKPASS SSH_ASKPASS_REQUIRE\nexec ${real} "$@"`);
  return { PATH, SSH_ASKPASS: folder.writeScript("no-answer", "exit 1"), SSH_ASKPASS_REQUIRE: "force" };
}

/** A shared connection would stay logged in after the step. */
function closeConnections(ssh: string, sockets: string, asRoot: boolean): void {
  if (!statOf(sockets) || readdirSync(sockets).length === 0) return;
  const script = 'for s in "$1"/*; do if [ -S "$s" ]; then "$0" -F /dev/null -S "$s" -O exit host & fi; done; wait';
  const [file = "", ...args] = [...(asRoot ? ["sudo", "-n"] : []), "/bin/sh", "-c", script, ssh, sockets];
  spawnSync(file, args, { stdio: "ignore", timeout: 1500, killSignal: "SIGKILL" });
}
