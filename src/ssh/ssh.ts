import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { which } from "../process/which.ts";
import type { Note } from "../result/result.ts";
import { shellQuote } from "../secrets/private-folder.ts";
import { INSTALL_OPENSSH, requireProgram, type Workbench } from "../setup/part.ts";
import type { UserConfig } from "../setup/user-config.ts";
import { insistsOnHostKeys, pinningOptions } from "./host-keys.ts";
import { type Identities, loadKeys } from "./keys.ts";
import wrapper from "./wrapper.sh";

const ACCEPTED_NOTICE =
  "New SSH host keys were accepted for this run without being checked. Set known_hosts to trust only the keys you expect.";

/** Gives every ssh of the run the step's keys, host keys and sockets. Returns a function for the notes at the end. */
export async function setUpSsh(bench: Workbench, config: UserConfig, refuseQuestions: boolean): Promise<() => Note[]> {
  const { env, folder, settings } = bench;
  const { keys, knownHosts } = settings.access;
  const real = keys.length > 0 ? requireProgram("ssh", env, INSTALL_OPENSSH) : which("ssh", env.PATH);
  const mayAccept = knownHosts === "" && !insistsOnHostKeys(bench, config);
  if (knownHosts) Object.assign(env, { ANSIBLE_HOST_KEY_CHECKING: "True", ANSIBLE_SSH_HOST_KEY_CHECKING: "True" });
  if (mayAccept) acceptInOtherClients(bench);
  if (!real) return () => [];

  const sockets = join(folder.tools, "s");
  mkdirSync(sockets, { mode: 0o700 });
  env.ANSIBLE_SSH_CONTROL_PATH_DIR = sockets;
  bench.cleanups.push(() => closeConnections(real, sockets, settings.sudo));

  const identities: Identities = keys.length > 0 ? await loadKeys(bench) : { always: [], withoutAgent: [] };
  const pinning = knownHosts ? await pinningOptions(bench, real) : [];
  const accepted = mayAccept ? folder.writeTool("accepted_hosts", "") : "";
  const options = (list: string[]): string => list.map((option) => `-o ${option}`).join(" ");
  writeWrappers(bench, refuseQuestions, {
    real,
    sockets,
    accepted,
    always: options([...pinning, ...identities.always]),
    identities: options(identities.withoutAgent),
  });
  return () => (accepted && readFileSync(accepted).length > 0 ? [{ level: "notice", text: ACCEPTED_NOTICE }] : []);
}

/** Paramiko and libssh, which network devices use, do not start ssh. */
function acceptInOtherClients({ env }: Workbench): void {
  env.ANSIBLE_PARAMIKO_HOST_KEY_AUTO_ADD ??= "True";
  env.ANSIBLE_PARAMIKO_RECORD_HOST_KEYS ??= "False";
  env.ANSIBLE_LIBSSH_HOST_KEY_AUTO_ADD ??= "True";
}

function writeWrappers({ env, folder }: Workbench, refuseQuestions: boolean, variables: Record<string, string>): void {
  const header = Object.entries(variables).map(([name, value]) => `${name}=${shellQuote(value)}`);
  // `exec -a` is in bash and in BusyBox, but not in dash.
  const ssh = folder.writeScript("bin/ssh", [...header, wrapper].join("\n"), which("bash", "/bin:/usr/bin"));
  const wrap = (name: string, body: (real: string) => string): void => {
    const real = which(name, env.PATH);
    if (real) folder.writeScript(`bin/${name}`, body(shellQuote(real)));
  };
  // These two start ssh by a fixed path unless told otherwise.
  for (const name of ["scp", "sftp"]) wrap(name, (real) => `exec ${real} -S ${ssh} "$@"`);
  if (refuseQuestions && !env.SSH_ASKPASS) {
    Object.assign(env, { SSH_ASKPASS: folder.writeScript("no-answer", "exit 1"), SSH_ASKPASS_REQUIRE: "force" });
    wrap("sshpass", (real) => `unset SSH_ASKPASS SSH_ASKPASS_REQUIRE\nexec ${real} "$@"`);
  }
  env.PATH = `${join(folder.tools, "bin")}${delimiter}${env.PATH}`;
}

/** A shared connection would stay logged in after the step. */
function closeConnections(ssh: string, sockets: string, asRoot: boolean): void {
  if (readdirSync(sockets).length === 0) return;
  const script = 'for s in "$1"/*; do if [ -S "$s" ]; then "$0" -F /dev/null -S "$s" -O exit host & fi; done; wait';
  const [file = "", ...args] = [...(asRoot ? ["sudo", "-n"] : []), "/bin/sh", "-c", script, ssh, sockets];
  spawnSync(file, args, { stdio: "ignore", timeout: 1500, killSignal: "SIGKILL" });
}
