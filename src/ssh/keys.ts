import { spawn } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { statOf } from "../inputs/paths.ts";
import { FaultError } from "../result/result.ts";
import { shellQuote } from "../secrets/private-folder.ts";
import { type Addition, type Environment, INSTALL_OPENSSH, requireProgram, type SetUp } from "../setup/part.ts";
import { linesOf } from "../text/words.ts";

/** ssh options that offer the keys. */
export interface Identities extends Addition {
  always: string[];
  /** For a connection that is set to pass over the agent's keys. */
  withoutAgent: string[];
}

export async function loadKeys(setUp: SetUp): Promise<Identities> {
  // ssh takes one agent. Replacing one that the job has set up would take its keys away from Galaxy and the hosts.
  const hasAgent = statOf(setUp.env.SSH_AUTH_SOCK ?? "")?.isSocket();
  const files = setUp.settings.access.keys.map((key, index) => setUp.folder.writeTool(`key-${index}`, key));
  return hasAgent ? loadAsFiles(setUp, files) : loadIntoAgent(setUp, files);
}

async function loadIntoAgent(setUp: SetUp, files: string[]): Promise<Identities> {
  const sshAdd = requireProgram("ssh-add", setUp.env, INSTALL_OPENSSH);
  const { socket, stop } = await startAgent(setUp);
  const env = { SSH_AUTH_SOCK: socket };
  try {
    for (const [index, file] of files.entries()) {
      await unlock(setUp, index, sshAdd, [file], env);
      rmSync(file);
    }
    const { stdout } = await setUp.run(sshAdd, ["-L"], { env });
    const publicKeys = linesOf(stdout).map((line, index) => setUp.folder.writeTool(`key-${index}.pub`, `${line}\n`));
    const withoutAgent = [`IdentityAgent=${socket}`, ...publicKeys.map((file) => `IdentityFile=${file}`)];
    return { env, cleanUp: stop, always: [], withoutAgent };
  } catch (error) {
    stop();
    throw error;
  }
}

async function loadAsFiles(setUp: SetUp, files: string[]): Promise<Identities> {
  const keygen = requireProgram("ssh-keygen", setUp.env, INSTALL_OPENSSH);
  for (const [index, file] of files.entries()) await unlock(setUp, index, keygen, ["-p", "-N", "", "-f", file]);
  return { always: files.map((file) => `IdentityFile=${file}`), withoutAgent: [] };
}

/** The agent ends when its shell's stdin closes, and so with this process, however that ends. */
function startAgent(setUp: SetUp): Promise<{ socket: string; stop(): void }> {
  const agent = requireProgram("ssh-agent", setUp.env, INSTALL_OPENSSH);
  const socket = join(setUp.folder.tools, "agent");
  const script = '"$0" -D -a "$1" </dev/null & exec >/dev/null; read -r _; kill $!; wait';
  const shell = spawn("/bin/sh", ["-c", script, agent, socket], {
    env: setUp.env,
    stdio: ["pipe", "pipe", "ignore"],
    detached: true,
  });
  const stop = (): void => void shell.stdin.destroy();
  return new Promise<{ socket: string; stop(): void }>((resolve, reject) => {
    const failed = (): void => reject(new FaultError("setup_error", "ssh-agent did not start."));
    shell.on("error", failed);
    // It prints its settings once it is listening.
    shell.stdout.on("data", () => resolve({ socket, stop })).on("end", failed);
  }).catch((error) => {
    stop();
    throw error;
  });
}

async function unlock(
  setUp: SetUp,
  index: number,
  program: string,
  args: string[],
  env: Environment = {},
): Promise<void> {
  const { keys, keyPassphrase } = setUp.settings.access;
  const asked = setUp.folder.writeTool("passphrase-asked", "");
  const { code } = await setUp.run(program, args, { env: { ...env, ...askpass(setUp, asked) } });
  if (code === 0) return;
  const which = keys.length > 1 ? `key ${index + 1} of ${keys.length}` : "the key";
  const refuse = (message: string): FaultError => new FaultError("invalid_input", message);
  if (!statOf(asked)?.size) throw refuse(`key: ${which} is damaged or cut short. Copy it again, whole.`);
  throw refuse(
    keyPassphrase
      ? `key_passphrase: it does not unlock ${which}.`
      : `key: ${which} has a passphrase. Set key_passphrase.`,
  );
}

/** It answers once, because ssh-add asks again for ever after a wrong passphrase. */
function askpass({ folder, settings }: SetUp, asked: string): Environment {
  const passphrase = shellQuote(folder.write({ name: "key-passphrase", content: settings.access.keyPassphrase }));
  const script = folder.writeScript(
    "print-passphrase",
    `[ ! -s ${asked} ] && echo yes >${asked} && exec cat ${passphrase}`,
  );
  // Before 8.4, only DISPLAY makes OpenSSH use the script.
  return { SSH_ASKPASS: script, SSH_ASKPASS_REQUIRE: "force", DISPLAY: "none" };
}
