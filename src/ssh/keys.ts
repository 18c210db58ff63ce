import { spawn } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { statOf } from "../inputs/paths.ts";
import { FaultError } from "../result/result.ts";
import { shellQuote } from "../secrets/private-folder.ts";
import { commandOf, type Environment, INSTALL_OPENSSH, requireProgram, type Workbench } from "../setup/part.ts";
import { linesOf } from "../text/words.ts";

/** ssh options that offer the keys. */
export interface Identities {
  always: string[];
  /** For a connection that is set to pass over the agent's keys. */
  withoutAgent: string[];
}

export async function loadKeys(bench: Workbench): Promise<Identities> {
  // ssh takes one agent. Replacing one that the job has set up would take its keys away from Galaxy and the hosts.
  const hasAgent = statOf(bench.env.SSH_AUTH_SOCK ?? "")?.isSocket();
  const files = bench.settings.access.keys.map((key, index) => bench.folder.writeTool(`key-${index}`, key));
  return hasAgent ? loadAsFiles(bench, files) : loadIntoAgent(bench, files);
}

async function loadIntoAgent(bench: Workbench, files: string[]): Promise<Identities> {
  const sshAdd = requireProgram("ssh-add", bench.env, INSTALL_OPENSSH);
  const socket = await startAgent(bench);
  bench.env.SSH_AUTH_SOCK = socket;
  for (const [index, file] of files.entries()) {
    await unlock(bench, index, sshAdd, [file]);
    rmSync(file);
  }
  const { stdout } = await bench.runHelper(commandOf(bench, sshAdd, ["-L"]));
  const publicKeys = linesOf(stdout).map((line, index) => bench.folder.writeTool(`key-${index}.pub`, `${line}\n`));
  return { always: [], withoutAgent: [`IdentityAgent=${socket}`, ...publicKeys.map((file) => `IdentityFile=${file}`)] };
}

async function loadAsFiles(bench: Workbench, files: string[]): Promise<Identities> {
  const keygen = requireProgram("ssh-keygen", bench.env, INSTALL_OPENSSH);
  for (const [index, file] of files.entries()) await unlock(bench, index, keygen, ["-p", "-N", "", "-f", file]);
  return { always: files.map((file) => `IdentityFile=${file}`), withoutAgent: [] };
}

/** The agent ends when its shell's stdin closes, and so with this process, however that ends. */
function startAgent(bench: Workbench): Promise<string> {
  const agent = requireProgram("ssh-agent", bench.env, INSTALL_OPENSSH);
  const socket = join(bench.folder.tools, "agent");
  const script = '"$0" -D -a "$1" </dev/null & exec >/dev/null; read -r _; kill $!; wait';
  const shell = spawn("/bin/sh", ["-c", script, agent, socket], {
    env: bench.env,
    stdio: ["pipe", "pipe", "ignore"],
    detached: true,
  });
  bench.cleanups.push(() => shell.stdin.destroy());
  return new Promise((resolve, reject) => {
    const failed = (): void => reject(new FaultError("setup_error", "ssh-agent did not start."));
    shell.on("error", failed);
    // It prints its settings once it is listening.
    shell.stdout.on("data", () => resolve(socket)).on("end", failed);
  });
}

async function unlock(bench: Workbench, index: number, program: string, args: string[]): Promise<void> {
  const { keys, keyPassphrase } = bench.settings.access;
  const asked = bench.folder.writeTool("passphrase-asked", "");
  const { code } = await bench.runHelper(commandOf(bench, program, args, askpass(bench, asked)));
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
function askpass({ folder, settings }: Workbench, asked: string): Environment {
  const passphrase = shellQuote(folder.write({ name: "key-passphrase", content: settings.access.keyPassphrase }));
  const script = folder.writeScript(
    "print-passphrase",
    `[ ! -s ${asked} ] && echo yes >${asked} && exec cat ${passphrase}`,
  );
  // Before 8.4, only DISPLAY makes OpenSSH use the script.
  return { SSH_ASKPASS: script, SSH_ASKPASS_REQUIRE: "force", DISPLAY: "none" };
}
