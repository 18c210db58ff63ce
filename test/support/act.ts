import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { which } from "../../src/process/which.ts";
import { cleanEnvironment } from "./action.ts";
import { copyInto, folderWith } from "./folders.ts";
import { startGitHub } from "./github-server.ts";

export const hasAct = !!which("act", process.env.PATH);
export const NEEDS_ACT = "needs act";

/** A repository with the action in it, and no node_modules. */
export function repositoryWith(files) {
  const folder = copyInto(folderWith(files), "action.yml", "dist");
  spawnSync("git", ["init", "-q"], { cwd: folder });
  return folder;
}

/** The fenced blocks of a Markdown text that are in `language`, which is a pattern. */
export const codeBlocks = (markdown, language) =>
  [...markdown.matchAll(new RegExp(`^\`\`\`(?:${language})\\n(.*?)^\`\`\``, "gms"))].map(([, code]) => code);

export const withLocalAction = (workflow) => workflow.replaceAll("OWNER/ansible-playbook-action@v1", "./");

/**
 * A workflow of the manual, as act can run it with no network: on the Ansible that is on PATH.
 * act 0.2.87 is older than the key `queue`.
 */
export const offline = (workflow) => workflow.replace(/^ *(?:ansible_version|queue): .*\n/gm, "");

/** A command prefix. Where it can be, act is kept off the network, on which it looks for the machine's own address. */
export async function privateNetwork() {
  const script = "ip link set lo up && echo up && exec cat";
  if (spawnSync("unshare", ["-n", "sh", "-c", script]).status !== 0) return [];
  const holder = spawn("unshare", ["-n", "sh", "-c", script]);
  onTestFinished(() => holder.kill());
  await once(holder.stdout, "data");
  return ["nsenter", `--net=/proc/${holder.pid}/ns/net`];
}

/** The URL at which `network` reaches a server of this process. A child opens the port there, and hands it over. */
export async function reachableFrom(network, url) {
  const script = `const server = require("net").createServer();
    server.listen(0, "127.0.0.1", () => process.send("", server, () => process.exit()));`;
  const [file, ...args] = [...network, process.execPath, "-e", script];
  const [, relay] = await once(spawn(file, args, { stdio: ["ignore", "ignore", "inherit", "ipc"] }), "message");
  onTestFinished(() => void relay.close());
  const { port, pathname } = new URL(url);
  relay.on("connection", (client) => {
    const server = connect(Number(port), "127.0.0.1");
    client.on("error", () => server.destroy()).pipe(server);
    server.on("error", () => client.destroy()).pipe(client);
  });
  return `http://127.0.0.1:${relay.address().port}${pathname}`;
}

const envFlags = (env) => Object.entries(env).flatMap(([name, value]) => ["--env", `${name}=${value}`]);

/** A stand-in for GitHub's API, and the arguments that point act's jobs at it. */
export async function gitHubFor(network, options = {}) {
  const { comments, env, stop } = await startGitHub(options);
  onTestFinished(stop);
  const GITHUB_API_URL = await reachableFrom(network, env.GITHUB_API_URL);
  const flags = envFlags({ GITHUB_API_URL, GITHUB_REPOSITORY: env.GITHUB_REPOSITORY });
  return { comments, args: [...flags, "--secret", "GITHUB_TOKEN=token-Secret"] };
}

export const ON_THIS_MACHINE = ["-P", "ubuntu-latest=-self-hosted"];

/** Runs the workflows among `files`. */
export const runAct = (files, network, { args = [], env = {} } = {}) =>
  act(repositoryWith(files), network, [...ON_THIS_MACHINE, ...envFlags(env), ...args]);

/** `outputs` are those of all the steps, and `log` is what the steps and act printed. */
export async function act(cwd, network, args) {
  const [file, ...words] = [
    ...network,
    ...["act", "--json", "--cache-server-addr", "127.0.0.1", "--container-daemon-socket", "-", "--action-offline-mode"],
    ...args,
  ];
  const child = spawn(file, words, {
    cwd,
    env: { ...cleanEnvironment(folderWith()), ACT_DISABLE_VERSION_CHECK: "1" },
    stdio: ["ignore", "pipe", "pipe"],
  });
  onTestFinished(() => void child.kill());
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  const entries = stdout.split("\n").map((line) => (line.startsWith("{") ? JSON.parse(line) : { msg: line }));
  const outputs = entries.filter(({ command }) => command === "set-output").map(({ name, arg }) => [name, arg]);
  return {
    code,
    outputs: Object.fromEntries(outputs),
    log: [...entries.map(({ msg }) => msg.trimEnd()), stderr].join("\n"),
  };
}
