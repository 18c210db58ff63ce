import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { which } from "../../src/process/which.ts";
import {
  codeBlocks,
  hasAct,
  NEEDS_ACT,
  privateNetwork,
  repositoryWith,
  runAct,
  withLocalAction,
} from "../support/act.ts";
import { localHosts, play, playbookOf } from "../support/action.ts";
import { filesUnder, folderWith, read, root } from "../support/folders.ts";
import { buildCollection } from "../support/galaxy-server.ts";
import { hasSshd, makeKey, NEEDS_SSHD, startSshd } from "../support/sshd.ts";

const workflows = [".github/workflows", "docs/workflows", "test/workflows"]
  .flatMap((folder) => filesUnder(join(root, folder)))
  .filter((path) => path.endsWith(".yml"));
const readme = codeBlocks(read(root, "README.md"), "yaml");
const readmeWorkflows = readme.filter((code) => code.startsWith("# .github/workflows/"));
const inputExamples = ["inputs", "installing", "prompts"].flatMap((page) =>
  codeBlocks(read(root, "docs", `${page}.md`), "yaml"),
);

/** A workflow with one step, whose inputs are these lines. */
const stepWith = (inputs) => `on: push
jobs:
  ansible:
    runs-on: ubuntu-latest
    steps:
      - uses: ./
        with:
${inputs.replace(/^(?=.)/gm, " ".repeat(10))}`;

test("actionlint accepts every workflow, with this action's real inputs and outputs", ({ skip }) => {
  skip(!which("actionlint", process.env.PATH), "needs actionlint");
  const inManual = [...readmeWorkflows, ...[readme.at(-1), ...inputExamples].map(stepWith)];
  const contents = [
    ...inManual.map((content, index) => [`manual-${index}.yml`, content]),
    ...workflows.map((path, index) => [`${index}-${basename(path)}`, read(path)]),
  ];
  const local = contents.map(([name, content]) => [`.github/workflows/${name}`, withLocalAction(content)]);
  // actionlint 1.7.12 is older than this key.
  const unknownQueue = '^unexpected key "queue" for "concurrency" section';
  const { status, stdout } = spawnSync("actionlint", ["-no-color", "-ignore", unknownQueue], {
    cwd: repositoryWith(Object.fromEntries(local)),
    encoding: "utf8",
  });
  expect([status, stdout]).toEqual([0, ""]);
});

/** Whether some step of a workflow deploys with approval, and whether one does without, for any of its events. */
function legsOf(content) {
  const { on, jobs } = parse(content);
  const events = typeof on === "string" ? [on] : Array.isArray(on) ? on : Object.keys(on);
  // An expression of the event's name and literals means the same in JavaScript.
  const valueFor = (event, value = "") => {
    const [, expression] = /^\$\{\{(.*github\.event_name.*)\}\}$/.exec(value) ?? [];
    return expression ? new Function("github", `return ${expression}`)({ event_name: event }) : value;
  };
  const legs = events.flatMap((event) =>
    Object.values(jobs)
      .filter((job) => !/^github\.event_name \S+ \S+$/.test(job.if) || valueFor(event, `\${{${job.if}}}`))
      .flatMap(({ steps, environment }) =>
        steps.flatMap(({ uses = "", run = "", with: inputs }) => {
          if (/\bansible(-playbook)? /.test(run)) return "unapproved";
          const has = (name) => valueFor(event, inputs[name]);
          if (!uses.includes("ansible-playbook-action") || ["check_mode", "impact_only", "validate", "merge"].some(has))
            return [];
          // Nobody has seen a plan in a file, unless the job waits for a reviewer.
          return has("approved_plan") === "pull_request" || (has("approved_plan") && environment)
            ? "approved"
            : "unapproved";
        }),
      ),
  );
  return new Set(legs);
}

test("no documented workflow that uses approval deploys without it, and a sample that has none says so", () => {
  const samples = workflows.filter((path) => path.includes("docs/workflows/")).map((path) => read(path));
  const hasWayAround = (content) =>
    legsOf(content).has("unapproved") &&
    (/approved_plan|^ +environment:/m.test(content) ||
      (samples.includes(content) && !content.includes("# It asks for no approval.")));
  const all = [...readmeWorkflows, ...samples];
  expect(all.filter(hasWayAround).map((content) => parse(content).name)).toEqual([]);
});

test("catching up waits for the applies of changed-since.yml, and they for it", () => {
  const [one, other] = ["catch-up.yml", "changed-since.yml"].map((name) => parse(read(root, "docs/workflows", name)));
  expect(one.concurrency).toEqual(other.concurrency);
});

/** Runs a workflow of this folder, and returns what it wrote to $SHARED/seen. */
async function seenUnderAct(name, files, network, shared = folderWith()) {
  const workflow = { [`.github/workflows/${name}`]: read(root, "test/workflows", name) };
  const { log } = await runAct({ ...workflow, ...files }, network, { env: { SHARED: shared } });
  expect(existsSync(join(shared, "seen")), log).toBe(true);
  return read(shared, "seen");
}

describe("under act", () => {
  beforeEach(({ skip }) => skip(!hasAct, NEEDS_ACT));

  test.each([
    ["outputs.yml", 'failed_hosts b 1 ["b"]\n'],
    ["shards.yml", 'success 4 ["b"]\n'],
  ])("%s hands its results to a later job", async (name, seen) => {
    const files = {
      "hosts.ini": localHosts("a", "b", "c", "d"),
      "site.yml": playbookOf(play([{ debug: {} }, { fail: {}, when: "inventory_hostname == 'b'" }])),
      "rollback.yml": playbookOf(play([{ debug: {}, changed_when: true }])),
    };
    expect(await seenUnderAct(name, files, await privateNetwork())).toBe(seen);
  });

  test("the cache is saved and restored", async () => {
    const shared = folderWith({ "collection.tar.gz": buildCollection("1.0.0").tarball });
    const files = {
      "hosts.ini": localHosts("a"),
      "site.yml": playbookOf(play([], { roles: ["acme.web.site"] })),
      "requirements.yml": `collections: [{name: ${shared}/collection.tar.gz, version: 1.0.0}]`,
    };
    expect(await seenUnderAct("cache.yml", files, await privateNetwork(), shared)).toBe("success 1\n");
  });

  test("changed_since plans and applies one role of two, and then nothing", async () => {
    const files = {
      "hosts.ini": localHosts("a"),
      "site.yml": playbookOf(play([], { roles: ["app", "db"] })),
      "group_vars/all.yml": "port: 80\n",
      "roles/app/tasks/main.yml": "- raw: echo {{ port }}\n",
      "roles/db/tasks/main.yml": "- raw: echo\n",
    };
    expect(await seenUnderAct("changed-since.yml", files, await privateNetwork())).toBe("success 1\nsuccess []\n");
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
    expect(await seenUnderAct("approval.yml", files, network)).toBe("success 1 0\n");
    expect(read(server.home, "app")).toBe("deployed\n");
  });
});
