import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { which } from "../../src/process/which.ts";
import { ansiblePython, cleanEnvironment, play, runPlay, startPlay } from "../support/action.ts";
import { ansibleMinor } from "../support/ansible-version.ts";
import { folderWith } from "../support/folders.ts";
import { packWheels, pathWith, startIndex, UV_WHEEL, uv } from "../support/package-index.ts";
import { processesWith, until } from "../support/processes.ts";
import { unfoldedLines } from "../support/runner-log.ts";
import { asSudoer, hasSandbox, NEEDS_ROOT } from "../support/sandbox.ts";

const python = ansiblePython();
const version = `2.${ansibleMinor}`;
const sources = folderWith({ one: "VERSION = 1\n", two: "VERSION = 2\n", role: "- debug:\n" });
const wheels = packWheels(
  python,
  "ansible-core",
  `extra=1.0==extra.py=${sources}/one`,
  `extra=2.0==extra.py=${sources}/two`,
  `ansible=${ansibleMinor - 7}.1.0=ansible-core=ansible_collections/acme/all/roles/r/tasks/main.yml=${sources}/role`,
);
const index = await startIndex(wheels);
afterAll(index.stop);

const hello = play([{ debug: {} }]);
const withUv = pathWith({ python3: python, uv });
const withoutUv = pathWith({ python3: python });
/** The machine's own pip settings stay out of it. */
const environment = (env) => ({
  PATH: withUv,
  PIP_CONFIG_FILE: "/dev/null",
  PIP_INDEX_URL: index.url,
  RUNNER_TOOL_CACHE: folderWith(),
  ...env,
});
const install = (plays, inputs, { env, ...options } = {}) =>
  runPlay(plays, inputs, { ...options, env: environment(env) });

/** A module, a lookup and an inventory plugin that each import the package, on a host that discovers its Python. */
const USING = {
  "hosts.ini": "web1 ansible_connection=local\n",
  "library/uses.py":
    "#!/usr/bin/python\nfrom ansible.module_utils.basic import AnsibleModule\nimport extra\nAnsibleModule({}).exit_json(version=extra.VERSION)\n",
  "lookup_plugins/uses.py":
    "import extra\nfrom ansible.plugins.lookup import LookupBase\nclass LookupModule(LookupBase):\n    def run(self, *args, **kwargs): return [extra.VERSION]\n",
  "inventory_plugins/uses.py":
    "import extra\nfrom ansible.plugins.inventory import BaseInventoryPlugin\nclass InventoryModule(BaseInventoryPlugin):\n    NAME = 'uses'\n    def parse(self, inventory, *args, **kwargs): inventory.set_variable('all', 'listed', extra.VERSION)\n",
  "x.uses.yml": "plugin: uses\n",
};
const using = (wanted) =>
  play([
    { uses: {}, register: "used" },
    { assert: { that: `[used.version, lookup('uses') | int, listed] == [${wanted}] * 3` } },
  ]);
const useIt = (wanted, inputs, options = {}) =>
  install(
    using(wanted),
    { inventory: "hosts.ini\nx.uses.yml", ...inputs },
    { ...options, files: { ...USING, ...options.files } },
  );
const clientsSince = (count) => [...new Set(index.requests.slice(count).map(({ client }) => client))];

test("with uv, Ansible and the packages are installed outside the workspace, and the next step asks nothing", async () => {
  const [before, env] = [index.requests.length, { RUNNER_TOOL_CACHE: folderWith() }];
  const inputs = { ansible_version: version, python_packages: "extra==1.0" };
  const run = await useIt(1, inputs, { env });
  expect(run.outputs).toMatchObject({ status: "success", ansible_version: expect.stringMatching(`^${version}`) });
  expect([clientsSince(before), readdirSync(run.workspace).filter((name) => name.startsWith("."))]).toEqual([
    ["uv"],
    [],
  ]);
  const asked = index.requests.length;
  expect([(await useIt(1, inputs, { env })).outputs.status, index.requests.length]).toEqual(["success", asked]);
});

test("with no uv to be had, pip installs, from the index that was set for uv", async () => {
  const before = index.requests.length;
  const run = await useIt(
    2,
    { ansible_version: `>=${version},<2.99`, python_packages: "extra" },
    { env: { PATH: withoutUv, PIP_INDEX_URL: undefined, UV_DEFAULT_INDEX: index.url } },
  );
  expect([run.outputs.status, clientsSince(before)]).toEqual(["success", ["pip"]]);
  expect(unfoldedLines(run.text).slice(0, 2)).toEqual([
    "##[group]Install Ansible and Python packages",
    expect.stringMatching(/^\$ ansible-playbook/),
  ]);
});

test("pip installs the community package from the index of pip.conf, whose password is a secret, whatever uv's settings demand", async () => {
  const guarded = await startIndex(wheels, { password: "index-Secret" });
  onTestFinished(guarded.stop);
  const config = `${folderWith({ "pip.conf": `[global]\nindex-url = ${guarded.url}\nextra-index-url =\nfind-links =\nconstraint =\n` })}/pip.conf`;
  const env = { PIP_INDEX_URL: undefined, PIP_CONFIG_FILE: config };
  const run = await install(
    play([{ debug: { msg: guarded.url } }], { roles: ["acme.all.r"] }),
    { ansible_version: ansibleMinor - 7 },
    { env, files: { "uv.toml": 'required-version = "==0.0.1"\n' } },
  );
  expect(run.outputs).toMatchObject({ status: "success", ok: "2" });
  expect(guarded.requests.findLast(({ path }) => path.includes("ansible_core")).client).toBe("pip");
  expect(run.everything()).not.toContain("index-Secret");
});

test("offline settings are obeyed", async () => {
  const before = index.requests.length;
  const run = await install(
    hello,
    { ansible_version: "latest" },
    { env: { PIP_NO_INDEX: "1", PIP_FIND_LINKS: join(wheels[0], "..") } },
  );
  expect([run.outputs.status, index.requests.length]).toEqual(["success", before]);
});

describe("python_packages", () => {
  const onPath = pathWith({ uv, "ansible-playbook": which("ansible-playbook", process.env.PATH) });
  const hashOf = (name) =>
    createHash("sha256")
      .update(readFileSync(wheels.find((path) => path.includes(name))))
      .digest("hex");

  test("alone keeps the Ansible that was on PATH", async () => {
    const before = index.requests.length;
    expect((await useIt(2, { python_packages: "extra" }, { env: { PATH: onPath } })).outputs.status).toBe("success");
    expect(index.requests.slice(before).filter(({ path }) => path.includes("ansible"))).toEqual([]);
  });

  test("alone keeps the collections that came with it", async () => {
    const env = { RUNNER_TOOL_CACHE: folderWith() };
    const first = await install(hello, { ansible_version: "latest" }, { env });
    const PATH = `${/Ansible runs from (.*)\./.exec(first.text)[1]}/bin:${withUv}`;
    expect(
      (await install(play([], { roles: ["acme.all.r"] }), { python_packages: "extra" }, { env: { PATH } })).outputs.ok,
    ).toBe("1");
  });

  test("are seen under sudo", async ({ skip }) => {
    skip(!hasSandbox, NEEDS_ROOT);
    const sudoer = asSudoer() ?? skip("the test's user cannot read this Node or Ansible");
    const run = await useIt(
      2,
      { python_packages: "extra", sudo: true },
      { ...sudoer, env: { PATH: onPath, RUNNER_TOOL_CACHE: undefined } },
    );
    expect(run.outputs.status).toBe("success");
  });

  test.each([
    ["right", () => hashOf("extra-1.0"), "none"],
    ["wrong", () => hashOf("extra-2.0"), "setup_error"],
  ])("obey a %s hash, beside ansible_version", async (_, hash, reason) => {
    const files = {
      "requirements.txt": `\ufeff-r locked.txt\r\n`,
      "locked.txt": `extra==1.0 \\\n  --hash=sha256:${hash()}\n`,
    };
    const run = await useIt(1, { ansible_version: version, python_packages: "requirements.txt" }, { files });
    expect([run.outputs.reason, /do not match the hashes/i.test(run.summary)]).toEqual([reason, reason !== "none"]);
  });

  test("may be a pyproject.toml that names Ansible, and its uv.lock decides", async () => {
    const offering = await startIndex([...wheels, ...packWheels(python, UV_WHEEL)]);
    onTestFinished(offering.stop);
    const fetchingUv = { PATH: withoutUv, PIP_INDEX_URL: offering.url };
    const pyproject = (extra) =>
      `[project]\nname = "infra"\nversion = "1"\nrequires-python = ">=3.9"\ndependencies = ["ansible-core", "${extra}"]\n`;
    expect(
      (
        await useIt(
          2,
          { python_packages: "pyproject.toml" },
          { files: { "pyproject.toml": pyproject("extra") }, env: fetchingUv },
        )
      ).outputs.status,
    ).toBe("success");
    const cwd = folderWith({ "pyproject.toml": pyproject("extra") });
    await promisify(execFile)(uv, ["lock", "--python", python, "--upgrade-package", "extra==1.0"], {
      cwd,
      env: { ...cleanEnvironment(folderWith()), UV_DEFAULT_INDEX: index.url },
    });
    const files = { "pyproject.toml": pyproject("extra"), "uv.lock": readFileSync(join(cwd, "uv.lock"), "utf8") };
    expect(
      (await useIt(1, { python_packages: "uv.lock" }, { files, env: { UV_DEFAULT_INDEX: index.url } })).outputs.status,
    ).toBe("success");
  });

  test("are named by the hint for a library that is missing", async () => {
    const run = await runPlay(play([{ uses: {} }]), {}, { files: { "library/uses.py": USING["library/uses.py"] } });
    expect(run.notices[0].message).toContain("python_packages");
  });
});

test("a Python comes from the tool cache too, and where none will do the one that is needed is named", async () => {
  const cache = folderWith();
  const missing = await install(hello, { ansible_version: "2.40" });
  expect(missing.outputs).toMatchObject({
    reason: "setup_error",
    message: expect.stringContaining("needs Python 3.22 to 3.24"),
  });
  const bin = join(cache, "Python", `3.${/have 3\.(\d+)/.exec(missing.outputs.message)[1]}.1`, process.arch, "bin");
  mkdirSync(bin, { recursive: true });
  symlinkSync(python, join(bin, "python3"));
  expect(
    (await install(hello, { ansible_version: version }, { env: { PATH: pathWith({ uv }), RUNNER_TOOL_CACHE: cache } }))
      .outputs.status,
  ).toBe("success");
});

test("a version that is not there is a setup error in the installer's words", async () => {
  const run = await install(hello, { ansible_version: `${version}.999` });
  expect([run.outputs.reason, run.errors[0].message]).toEqual([
    "setup_error",
    expect.stringContaining(`${version}.999`),
  ]);
});

test("a step that is killed or times out halfway, or two at once, leave no broken environment", async () => {
  let isStalling = true;
  const stalling = await startIndex(wheels, { intercept: ({ url }) => isStalling && url.endsWith(".whl") });
  onTestFinished(stalling.stop);
  const env = environment({ PIP_INDEX_URL: stalling.url });
  const killed = startPlay(hello, { ansible_version: version }, { env });
  await until(() => stalling.requests.some(({ path }) => path.endsWith(".whl")));
  killed.child.kill("SIGKILL");
  await killed.done;
  killed.post();
  expect((await runPlay(hello, { ansible_version: version, timeout: "3s" }, { env })).outputs.reason).toBe("timeout");
  expect(processesWith(env.RUNNER_TOOL_CACHE)).toEqual([]);
  isStalling = false;
  const both = await Promise.all([1, 2].map(() => runPlay(hello, { ansible_version: version }, { env })));
  expect(both.map(({ outputs }) => outputs.status)).toEqual(["success", "success"]);
});
