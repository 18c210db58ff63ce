import { spawn } from "node:child_process";
import { join } from "node:path";
import { resolvePath, statOf } from "../inputs/paths.ts";
import type { Environment } from "../process/child.ts";
import { FaultError } from "../result/result.ts";
import { shellQuote } from "../secrets/private-folder.ts";
import { type Addition, INSTALL_OPENSSH, requireProgram, type SetUp } from "../setup/part.ts";

export interface Keys extends Addition {
  /** Private files with no passphrase. A certificate lies beside its key, where OpenSSH looks for it. */
  files: string[];
  /** The step's own agent, which holds them all; empty if the job has one. */
  agent: string;
}

export async function loadKeys(setUp: SetUp): Promise<Keys> {
  const { settings, folder, env, run } = setUp;
  const files = settings.access.keys.map((key, index) => folder.writeTool(`key-${index}`, key));
  if (files.length === 0) return { files, agent: "" };
  for (const [index, file] of files.entries()) await prepare(setUp, index, file);
  const args = hasOwnKeyFile(setUp) ? [] : [`--private-key=${files[0]}`];
  // ssh takes one agent. Replacing one that the job has set up would take its keys away from Galaxy and the hosts.
  if (statOf(env.SSH_AUTH_SOCK ?? "")?.isSocket()) return { files, args, agent: "" };
  const sshAdd = requireProgram("ssh-add", env, INSTALL_OPENSSH);
  const { socket, stop } = await startAgent(setUp);
  try {
    const { code, stderr } = await run(sshAdd, files, { env: { SSH_AUTH_SOCK: socket } });
    if (code !== 0)
      throw new FaultError(
        "setup_error",
        "ssh-add could not load the keys into ssh-agent. Check the key input.",
        stderr.trim(),
      );
    return { files, args, agent: socket, env: { SSH_AUTH_SOCK: socket }, cleanUp: stop };
  } catch (error) {
    stop();
    throw error;
  }
}

/** The first key becomes `ansible_private_key_file`, unless that would displace a key of the user's. */
function hasOwnKeyFile({ config, directory }: SetUp): boolean {
  const own = config.get("private_key_file", "ANSIBLE_PRIVATE_KEY_FILE");
  return !!own && statOf(resolvePath(directory, own)) !== undefined;
}

async function prepare(setUp: SetUp, index: number, file: string): Promise<void> {
  const { settings, folder, env, run } = setUp;
  const keygen = requireProgram("ssh-keygen", env, INSTALL_OPENSSH);
  await unlock(setUp, index, keygen, file);
  if (settings.access.certificates.length === 0) return;
  const blobOf = (line: string): Buffer => Buffer.from(line.split(/ +/)[1] ?? "", "base64");
  const publicKey = blobOf((await run(keygen, ["-y", "-f", file])).stdout);
  // A certificate holds its key's fields, which follow the name of the key's type.
  const fields = publicKey.subarray(4 + publicKey.readUInt32BE());
  const certificate = settings.access.certificates.find((line) => blobOf(line).includes(fields));
  if (certificate) folder.writeTool(`key-${index}-cert.pub`, `${certificate}\n`);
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
    const failed = (): void =>
      reject(
        new FaultError(
          "setup_error",
          "ssh-agent did not start, so the keys could not be loaded. Check the runner's OpenSSH client.",
        ),
      );
    shell.on("error", failed);
    // It prints its settings once it is listening.
    shell.stdout.on("data", () => resolve({ socket, stop })).on("end", failed);
  }).catch((error) => {
    stop();
    throw error;
  });
}

async function unlock(setUp: SetUp, index: number, keygen: string, file: string): Promise<void> {
  const { keys, keyPassphrase } = setUp.settings.access;
  const asked = setUp.folder.writeTool("passphrase-asked", "");
  const { code } = await setUp.run(keygen, ["-p", "-N", "", "-f", file], { env: askpass(setUp, asked) });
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

/** It answers once, and notes that it was asked: that tells a locked key from a damaged one. */
function askpass({ folder, settings }: SetUp, asked: string): Environment {
  const passphrase = shellQuote(folder.write({ name: "key-passphrase", content: settings.access.keyPassphrase }));
  const script = folder.writeScript(
    "print-passphrase",
    `[ ! -s ${asked} ] && echo yes >${asked} && exec cat ${passphrase}`,
  );
  // Before 8.4, only DISPLAY makes OpenSSH use the script.
  return { SSH_ASKPASS: script, SSH_ASKPASS_REQUIRE: "force", DISPLAY: "none" };
}
