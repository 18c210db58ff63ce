// Follows the README's four steps under act, with its own files, edits and command.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { act, codeBlocks, gitHubFor, hasAct, NEEDS_ACT, privateNetwork } from "../support/act.ts";
import { copyInto, folderWith, read, root } from "../support/folders.ts";
import { commit, git, repositoryWith } from "../support/git.ts";

const [lead, start, run, check, approve, narrow] = read(root, "README.md").split(/^(?:## Four steps|### \d\.)/m);
const [CHECK, DEPLOY] = [".github/workflows/check.yml", ".github/workflows/deploy.yml"];

/** The blocks that name their path on their first line. */
const filesIn = (section) =>
  Object.fromEntries(codeBlocks(section, "ini|yaml").map((code) => [/^# (\S+)\n/.exec(code)[1], code]));

/** A reader's repository with the files of step 1. The hosts' files go to a folder of the test's, and not to /tmp. */
async function newReader(pulls = {}) {
  const [hosts, cache, network] = [folderWith(), folderWith(), await privateNetwork()];
  const files = filesIn(start + run);
  const folder = repositoryWith({ ...files, "site.yml": files["site.yml"].replace("/tmp/", `${hosts}/`) });
  const clone = copyInto(folderWith(), "action.yml", "dist");
  const [, , ...flags] = codeBlocks(run, "sh")[0].trim().replace("CLONE", clone).split(" ");
  const github = await gitHubFor(network, { pulls });
  const edit = (name, from, to) => commit(folder, { [name]: read(folder, name).replace(from, to) });
  let runs = 0;
  const on = (event, ...args) => act(folder, network, [event, ...flags, "--cache-server-path", cache, ...args]);
  return {
    folder,
    on,
    comments: github.comments,
    edit,
    addInput: (line) => edit(DEPLOY, /^( +)playbook:/m, `$1${line}$&`),
    greetings: () => ["web1.txt", "web2.txt"].map((name) => existsSync(join(hosts, name)) && read(hosts, name)),
    /** Runs deploy.yml with what GitHub would add: the event, a token and the API. */
    deployOn(event, payload) {
      const path = join(folderWith({ "event.json": JSON.stringify(payload) }), "event.json");
      const args = ["--eventpath", path, "--env", `GITHUB_RUN_ID=${++runs}`];
      return on(event, "--workflows", DEPLOY, ...args, ...github.args);
    },
  };
}

beforeEach(({ skip }) => skip(!hasAct, NEEDS_ACT));

test("step 1 runs the playbook, and step 2 finds the misspelt variable", async () => {
  const { folder, on, edit, greetings } = await newReader();
  const first = await on("push");
  expect([first.code, first.outputs.changed_hosts], first.log).toEqual([0, '["web1","web2"]']);
  expect(greetings()).toEqual(["Hello\n", "Welcome\n"]);

  commit(folder, { [CHECK]: filesIn(lead)[CHECK] });
  edit("site.yml", /content: .*\n/, codeBlocks(check, "yaml")[0]);
  const misspelt = await on("pull_request");
  expect([misspelt.code, misspelt.outputs.reason], misspelt.log).toEqual([1, "problems"]);
  expect(misspelt.log).toContain(/with "(.*)"/.exec(check)[1]);

  git(folder, "reset", "--hard", "HEAD^");
  edit("inventories/prod", "Hello", "Hi");
  const { code, outputs, log } = await on("pull_request");
  expect([code, outputs.problems, outputs.rendered_changes], log).toEqual([0, "0", "1"]);
  expect(greetings()).toEqual(["Hello\n", "Welcome\n"]);
});

/** A reader at step 3, who can open pull requests and merge them. */
async function approvingReader() {
  const pulls = {};
  const reader = await newReader(pulls);
  commit(reader.folder, filesIn(approve));
  const head = () => git(reader.folder, "rev-parse", "HEAD");
  const push = () => reader.deployOn("push", { ref: "refs/heads/main", after: head(), deleted: false });
  return {
    ...reader,
    push,
    plan: (number) => reader.deployOn("pull_request", { number, pull_request: { number, base: { ref: "main" } } }),
    merge(number) {
      pulls[head()] = [{ number, merged_at: "2999-01-01T00:00:00Z", merge_commit_sha: head() }];
      return push();
    },
  };
}

test("step 3 applies the merged plan, and nothing else", async () => {
  const { edit, plan, merge, push, comments, greetings } = await approvingReader();
  edit("inventories/prod", "Hello", "Howdy");
  const planned = await plan(7);
  expect([planned.code, planned.outputs.has_changes], planned.log).toEqual([0, "true"]);
  expect(comments).toMatchObject([{ body: expect.stringContaining("Write the greeting") }]);

  const direct = await push();
  expect([direct.code, direct.outputs.reason], direct.log).toEqual([1, "plan_missing"]);
  edit("inventories/prod", "Howdy", "Goodbye");
  const other = await merge(7);
  expect([other.code, other.outputs.reason], other.log).toEqual([1, "plan_changed"]);
  expect(greetings()).toEqual([false, false]);

  edit("inventories/prod", "Goodbye", "Howdy");
  const applied = await merge(7);
  expect([applied.code, ...greetings()], applied.log).toEqual([0, "Howdy\n", "Welcome\n"]);
});

function hostsOf({ code, log, outputs }) {
  expect(code, log).toBe(0);
  return Object.keys(JSON.parse(outputs.stats)).join();
}

test("step 4 runs everything once, and then only the host whose greeting changed", async () => {
  const { on, edit, addInput, greetings } = await newReader();
  addInput(codeBlocks(narrow, "yaml")[0]);
  expect(hostsOf(await on("push"))).toBe("web1,web2");
  edit("inventories/prod", "Welcome", "Howdy");
  expect(hostsOf(await on("push"))).toBe("web2");
  expect(greetings()).toEqual(["Hello\n", "Howdy\n"]);
});

test("step 4 does the same with step 3's plans", async () => {
  const { edit, addInput, plan, merge, greetings } = await approvingReader();
  const hostsRunFor = async (number) => [hostsOf(await plan(number)), hostsOf(await merge(number))];
  addInput(codeBlocks(narrow, "yaml")[0]);
  expect(await hostsRunFor(7)).toEqual(["web1,web2", "web1,web2"]);
  edit("inventories/prod", "Welcome", "Howdy");
  expect(await hostsRunFor(8)).toEqual(["web2", "web2"]);
  expect(greetings()).toEqual(["Hello\n", "Howdy\n"]);
});
