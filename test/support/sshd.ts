import { execFileSync, spawn } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { userInfo } from "node:os";
import { join } from "node:path";
import { which } from "../../src/process/which.ts";
import { folderWith, read } from "./folders.ts";
import { until } from "./processes.ts";
import { hasSandbox, makeSandbox, USER } from "./sandbox.ts";

const sshd = which("sshd", `/usr/sbin:${process.env.PATH}`);

export const NEEDS_SSHD = "needs sshd (and, for root, a mount namespace or /run/sshd)";
export const hasSshd = sshd !== undefined && (process.getuid() !== 0 || hasSandbox || existsSync("/run/sshd"));

export function makeKey(...options) {
  const path = join(folderWith(), "key");
  execFileSync("ssh-keygen", ["-q", "-t", "ed25519", "-N", "", "-C", "test", "-f", path, ...options]);
  return { path, private: read(path), public: read(`${path}.pub`).trim() };
}

async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** A real sshd on loopback. In a sandbox it serves the test's own user, and otherwise the current one. */
export async function startSshd(keys, more = [], prefix = []) {
  const sandbox = hasSandbox ? makeSandbox({ sudoNeedsPassword: true }) : { prefix: [], home: folderWith() };
  const hostKey = makeKey();
  const port = await freePort();
  const folder = folderWith({ authorized: keys.map((key) => `${key.public}\n`).join("") });
  const settings = [
    `ListenAddress 127.0.0.1:${port}`,
    `HostKey ${hostKey.path}`,
    `AuthorizedKeysFile ${folder}/authorized`,
    "PidFile none",
    "StrictModes no",
    "UsePAM no",
    "MaxStartups 100",
    "Subsystem sftp internal-sftp",
    ...more,
  ];
  writeFileSync(join(folder, "config"), `${settings.join("\n")}\n`);
  const [file, ...args] = [...prefix, ...sandbox.prefix, sshd, "-D", "-e", "-f", join(folder, "config")];
  const server = spawn(file, args, { stdio: ["ignore", "ignore", "pipe"] });
  let log = "";
  server.stderr.on("data", (chunk) => {
    log += chunk;
  });
  await until(() => log.includes("Server listening") || server.exitCode !== null);
  if (server.exitCode !== null) throw new Error(`sshd did not start: ${log}`);
  const user = hasSandbox ? USER.name : userInfo().username;
  const python = existsSync("/usr/bin/python3") ? "/usr/bin/python3" : '"{{ ansible_playbook_python }}"';
  return {
    port,
    user,
    home: sandbox.home,
    address: `${user}@127.0.0.1:${port}`,
    knownHosts: `[127.0.0.1]:${port} ${hostKey.public}`,
    wrongKnownHosts: `[127.0.0.1]:${port} ${makeKey().public}`,
    hostLine: (name, more = "") =>
      `${name} ansible_host=127.0.0.1 ansible_port=${port} ansible_user=${user} ansible_python_interpreter=${python} ansible_remote_tmp=${sandbox.home}/tmp ${more}\n`,
    /** A command that leaves the host as if it had been rebuilt. */
    replaceHostKey: `rm ${hostKey.path}* && ssh-keygen -q -t ed25519 -N '' -f ${hostKey.path} && kill -HUP ${server.pid} && sleep 1`,
    logins: () => log.match(/Accepted \w+/g)?.length ?? 0,
    stop: () => server.kill(),
  };
}
