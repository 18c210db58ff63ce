import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { which } from "../../src/process/which.ts";
import { cleanEnvironment, localHosts, play, playbookOf } from "../support/action.ts";
import { copyInto, filesUnder, folderWith, read, root } from "../support/folders.ts";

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
  const { status, stdout } = spawnSync("actionlint", ["-no-color"], {
    cwd: repositoryWith(Object.fromEntries(local)),
    encoding: "utf8",
  });
  expect([status, stdout]).toEqual([0, ""]);
});

test.for([
  ["outputs.yml", 'failed_hosts b 1 ["b"]\n'],
  ["shards.yml", 'success 4 ["b"]\n'],
])("under act, %s hands its results to a later job", ([name, seen], { skip }) => {
  skip(!which("act", process.env.PATH), "needs act");
  const cwd = repositoryWith({
    [`.github/workflows/${name}`]: read(root, "test/workflows", name),
    "hosts.ini": localHosts("a", "b", "c", "d"),
    "site.yml": playbookOf(play([{ debug: {} }, { fail: {}, when: "inventory_hostname == 'b'" }])),
    "rollback.yml": playbookOf(play([{ debug: {}, changed_when: true }])),
  });
  const shared = folderWith();
  const act = [
    "act",
    "-P",
    "ubuntu-latest=-self-hosted",
    "--no-cache-server",
    "--container-daemon-socket",
    "-",
    "--action-offline-mode",
    "--env",
    `SHARED=${shared}`,
  ];
  // Where it can be, act is kept off the network, on which it looks for the machine's own address.
  const isolated = ["unshare", "-n", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"];
  const [file, ...args] =
    spawnSync(isolated[0], [...isolated.slice(1), "true"]).status === 0 ? [...isolated, ...act] : act;
  const { stdout, stderr } = spawnSync(file, args, {
    cwd,
    env: { ...cleanEnvironment(folderWith()), ACT_DISABLE_VERSION_CHECK: "1" },
    encoding: "utf8",
  });
  expect(existsSync(join(shared, "seen")), stdout + stderr).toBe(true);
  expect(read(shared, "seen")).toBe(seen);
});
