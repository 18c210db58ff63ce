import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { which } from "../../src/process/which.ts";
import { ansiblePython, cleanEnvironment, play, playbookOf, runPlay } from "../support/action.ts";
import { folderWith, read, root } from "../support/folders.ts";
import { asSudoer, hasSandbox, NEEDS_ROOT } from "../support/sandbox.ts";

const python = ansiblePython();
/** Notes the hash of a word in Ansible's own process, which decides the order of every set. */
const files = {
  "filter_plugins/seen.py": "class FilterModule:\n    def filters(self): return {'python_hash': hash}\n",
};
const noting = (...more) => play([{ debug: { msg: "hash={{ 'word' | python_hash }}." } }, ...more]);
const hashIn = (text) => /hash=(-?\d+)\./.exec(text)?.[1];
const hashWith = (PYTHONHASHSEED) =>
  execFileSync(python, ["-c", "print(end=str(hash('word')))"], { env: { PYTHONHASHSEED }, encoding: "utf8" });

test("a plan that loops over a union is applied", async () => {
  const disk = folderWith();
  const plays = play([{ copy: { content: "{{ x | union(y) | join }}", dest: `${disk}/list` } }], {
    vars: { x: [..."abcdefgh"], y: [..."ijklmnop"] },
  });
  const plan = await runPlay(plays, { check_mode: true, diff: true });
  const apply = await runPlay(plays, { approved_plan: plan.outputs.result_file, fail_on: "unplanned" });
  expect(apply.outputs).toMatchObject({ reason: "none", changed: "1" });
});

test.each([
  ["7", "7"],
  ["", "0"],
])("the user's seed of '%s' gives %s", async (PYTHONHASHSEED, seed) => {
  const run = await runPlay(noting(), {}, { files, env: { PYTHONHASHSEED } });
  expect(hashIn(run.text)).toBe(hashWith(seed));
});

test.each(["-E", "-I"])("it holds for a Python with %s, as from pipx, which still ignores the rest", async (flag) => {
  const script = `#!${python} ${flag}\n${read(which("ansible-playbook", process.env.PATH))}`;
  const broken = { "yaml.py": "raise SystemExit(9)\n" };
  const env = {
    PATH: `${folderWith({ "ansible-playbook": script })}:${process.env.PATH}`,
    PYTHONPATH: folderWith(broken),
  };
  const passedOn = { assert: { that: `lookup('pipe', 'echo $PYTHONPATH') == '${env.PYTHONPATH}'` } };
  const run = await runPlay(noting(passedOn), { vault_password: "secret" }, { files: { ...files, ...broken }, env });
  expect([run.outputs.status, hashIn(run.text)]).toEqual(["success", hashWith("0")]);
});

test("it holds under sudo", async ({ skip }) => {
  skip(!hasSandbox, NEEDS_ROOT);
  const sudoer = asSudoer() ?? skip("the test's user cannot read this Node or Ansible");
  const run = await runPlay(noting(), { sudo: true }, { ...sudoer, files });
  expect(hashIn(run.text)).toBe(hashWith("0"));
});

test("it holds with --passthrough, which makes and applies plans too", () => {
  const stdout = execFileSync(join(root, "dist/cli.js"), ["--passthrough", "-i", "web1,", "site.yml"], {
    cwd: folderWith({ ...files, "site.yml": playbookOf(noting()) }),
    env: cleanEnvironment(folderWith()),
    encoding: "utf8",
  });
  expect(hashIn(stdout)).toBe(hashWith("0"));
});
