import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { which } from "../../src/process/which.ts";
import { cleanEnvironment, localHosts, play, playbookOf } from "../support/action.ts";
import { copyInto, filesUnder, folderWith, read, root } from "../support/folders.ts";
import { buildCollection } from "../support/galaxy-server.ts";
import { hasSshd, makeKey, NEEDS_SSHD, startSshd } from "../support/sshd.ts";

/** A repository with the action in it, and no node_modules. */
function repositoryWith(files) {
  const folder = copyInto(folderWith(files), "action.yml", "dist");
  spawnSync("git", ["init", "-q"], { cwd: folder });
  return folder;
}

const workflows = [".github/workflows", "docs/workflows", "test/workflows"]
  .flatMap((folder) => filesUnder(join(root, folder)))
  .filter((path) => path.endsWith(".yml"));
const readmeExample = /```yaml\n(.*?)```/s.exec(read(root, "README.md"))[1];

test("actionlint accepts every workflow, with this action's real inputs and outputs", ({ skip }) => {
  skip(!which("actionlint", process.env.PATH), "needs actionlint");
  const contents = [
    ["readme.yml", readmeExample],
    ...workflows.map((path, index) => [`${index}-${basename(path)}`, read(path)]),
  ];
  const local = contents.map(([name, content]) => [
    `.github/workflows/${name}`,
    content.replaceAll("OWNER/ansible-playbook-action@v1", "./"),
  ]);
  // actionlint 1.7.12 is older than this key.
  const unknownQueue = '^unexpected key "queue" for "concurrency" section';
  const { status, stdout } = spawnSync("actionlint", ["-no-color", "-ignore", unknownQueue], {
    cwd: repositoryWith(Object.fromEntries(local)),
    encoding: "utf8",
  });
  expect([status, stdout]).toEqual([0, ""]);
});

/** Runs a workflow of this folder, and returns what it wrote to $SHARED/seen. */
function seenUnderAct(name, files, network, shared = folderWith()) {
  const cwd = repositoryWith({ [`.github/workflows/${name}`]: read(root, "test/workflows", name), ...files });
  const offline = ["--cache-server-addr", "127.0.0.1", "--container-daemon-socket", "-", "--action-offline-mode"];
  const [file, ...args] = [
    ...network,
    "act",
    "-P",
    "ubuntu-latest=-self-hosted",
    ...offline,
    "--env",
    `SHARED=${shared}`,
  ];
  const env = { ...cleanEnvironment(folderWith()), ACT_DISABLE_VERSION_CHECK: "1" };
  const { stdout, stderr } = spawnSync(file, args, { cwd, env, encoding: "utf8" });
  expect(existsSync(join(shared, "seen")), stdout + stderr).toBe(true);
  return read(shared, "seen");
}

/** A command prefix. Where it can be, act is kept off the network, on which it looks for the machine's own address. */
async function privateNetwork() {
  const script = "ip link set lo up && echo up && exec cat";
  if (spawnSync("unshare", ["-n", "sh", "-c", script]).status !== 0) return [];
  const holder = spawn("unshare", ["-n", "sh", "-c", script]);
  onTestFinished(() => holder.kill());
  await once(holder.stdout, "data");
  return ["nsenter", `--net=/proc/${holder.pid}/ns/net`];
}

describe("under act", () => {
  beforeEach(({ skip }) => skip(!which("act", process.env.PATH), "needs act"));

  test.each([
    ["outputs.yml", 'failed_hosts b 1 ["b"]\n'],
    ["shards.yml", 'success 4 ["b"]\n'],
  ])("%s hands its results to a later job", async (name, seen) => {
    const files = {
      "hosts.ini": localHosts("a", "b", "c", "d"),
      "site.yml": playbookOf(play([{ debug: {} }, { fail: {}, when: "inventory_hostname == 'b'" }])),
      "rollback.yml": playbookOf(play([{ debug: {}, changed_when: true }])),
    };
    expect(seenUnderAct(name, files, await privateNetwork())).toBe(seen);
  });

  test("the cache is saved and restored", async () => {
    const shared = folderWith({ "collection.tar.gz": buildCollection("1.0.0").tarball });
    const files = {
      "hosts.ini": localHosts("a"),
      "site.yml": playbookOf(play([], { roles: ["acme.web.site"] })),
      "requirements.yml": `collections: [{name: ${shared}/collection.tar.gz, version: 1.0.0}]`,
    };
    expect(seenUnderAct("cache.yml", files, await privateNetwork(), shared)).toBe("success 1\n");
  });

  test("changed_since plans and applies one role of two, and then nothing", async () => {
    const files = {
      "hosts.ini": localHosts("a"),
      "site.yml": playbookOf(play([], { roles: ["app", "db"] })),
      "group_vars/all.yml": "port: 80\n",
      "roles/app/tasks/main.yml": "- raw: echo {{ port }}\n",
      "roles/db/tasks/main.yml": "- raw: echo\n",
    };
    expect(seenUnderAct("changed-since.yml", files, await privateNetwork())).toBe("success 1\nsuccess []\n");
  });

  test("a plan job's result is applied to a real host by a job with an environment", async ({ skip }) => {
    skip(!hasSshd, NEEDS_SSHD);
    const [network, key] = [await privateNetwork(), makeKey()];
    const server = await startSshd([key], [], network);
    onTestFinished(server.stop);
    const files = {
      "remote.ini": server.hostLine("app"),
      "deploy.yml": playbookOf(play([{ copy: { content: "deployed\n", dest: `${server.home}/app` } }])),
      key: key.private,
      known_hosts: server.knownHosts,
    };
    expect(seenUnderAct("approval.yml", files, network)).toBe("success 1 0\n");
    expect(read(server.home, "app")).toBe("deployed\n");
  });
});
