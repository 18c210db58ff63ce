// Whatever plain pip or `uv sync` installs from a layout, the action must install too.
import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { promisify } from "node:util";
import { afterAll, expect, test } from "vitest";
import { ansiblePython, cleanEnvironment, runAction } from "../support/action.ts";
import { folderWith, root } from "../support/folders.ts";
import { writeFiles } from "../support/git.ts";
import { packWheels, pathWith, startIndex, uv } from "../support/package-index.ts";
import { sampleOf } from "../support/sample.ts";

const python = ansiblePython();
// It stands in for Ansible, which would only make each install slower.
const sources = folderWith({ a: "", b: "# Rebuilt\n", program: "#!/bin/sh\n" });
const small = (name, version, needs = "", file = "a") => `${name}=${version}=${needs}=${name}.py=${sources}/${file}`;
const wheels = packWheels(
  python,
  ...["2.14.1", "2.14.2"].map(
    (version) => `ansible-core=${version}=={data}/scripts/ansible-playbook=${sources}/program`,
  ),
  ...["1.0", "2.0", "3.0rc1"].map((version) => small("extra", version)),
  ...[small("lint", "1.0", "ansible-core extra"), small("other", "1.0"), small("other", "2.0")],
);
const [newer] = packWheels(python, small("extra", "2.5"));
const [index, second] = await Promise.all([startIndex(wheels), startIndex([newer])]);
afterAll(() => [index.stop(), second.stop()]);

const wheelOf = (name) => wheels.find((path) => basename(path).startsWith(name));
const hashed = (pin) =>
  `${pin} \\\n    --hash=sha256:${createHash("sha256")
    .update(readFileSync(wheelOf(pin.replace("-", "_").replace("==", "-"))))
    .digest("hex")}\n`;
const LOCAL = "extra-1.0-py3-none-any.whl";
const local = { [`wheels/${LOCAL}`]: readFileSync(wheelOf(LOCAL)) };
const list = (text, files = {}, env = {}) => ({
  files: { "requirements.txt": `ansible-core\n${text}\n`, ...files },
  env,
});
const toml = (dependencies, rest = "") =>
  `[project]\nname = "infra"\nversion = "1"\nrequires-python = ">=3.9"\ndependencies = ${JSON.stringify(dependencies)}\n${rest}`;
const project = (rest, more = {}) => ({
  named: "pyproject.toml",
  ...more,
  files: { "pyproject.toml": toml(["ansible-core", "extra"], rest), ...more.files },
});

const LAYOUTS = {
  "pins, comments and blank lines": list("\n# Tools\nextra==1.0  # Old\n"),
  "a range and an exclusion": list("extra>=1,!=2.0\nother~=1.0"),
  "CRLF and a BOM": { files: { "requirements.txt": "\ufeffansible_core==2.14.1\r\nExtra==1.0\r\n" } },
  "UTF-16, as PowerShell saves it": {
    files: { "requirements.txt": Buffer.from("\ufeffansible-core==2.14.1\r\n", "utf16le") },
  },
  "includes in a folder": list("-r requirements/prod.txt", {
    "requirements/prod.txt": "-r base.txt\n",
    "requirements/base.txt": "other==1.0\n",
  }),
  "a constraints file": list("-c constraints.txt\nextra", { "constraints.txt": "extra<2\nansible-core==2.14.1\n" }),
  PIP_CONSTRAINT: list("extra", { "c.txt": "extra==1.0\n" }, { PIP_CONSTRAINT: "c.txt" }),
  markers: list("extra==1.0; python_version < '3'\nextra==2.0; python_version >= '3'\nother; sys_platform == 'win32'"),
  "pip-compile's hashes": { files: { "requirements.txt": hashed("ansible-core==2.14.1") + hashed("extra==1.0") } },
  "--pre": list("--pre\nextra"),
  PIP_PRE: list("extra", {}, { PIP_PRE: "1" }),
  "--trusted-host": list("--trusted-host 127.0.0.1\nextra"),
  "--prefer-binary and --only-binary": list("--prefer-binary\n--only-binary :all:\nextra"),
  "an extra index with a newer version": list(`--extra-index-url ${second.url}\nextra`),
  "an index from a variable": list(`--extra-index-url \${SECOND}\nextra`, {}, { SECOND: second.url }),
  "--find-links": list("--find-links wheels\nextra<2", local),
  "a wheel's path": list(`./wheels/${LOCAL}`, local),
  "a wheel's URL": list(`extra @ ${index.url.replace("simple", LOCAL)}`),
  "Ansible through another package": { files: { "requirements.txt": "lint\n" } },
  "uv's required-version beside it": list("extra", { "pyproject.toml": '[tool.uv]\nrequired-version = "==0.0.1"\n' }),
  "an index that is set for uv alone": list("extra<2", {}, { PIP_INDEX_URL: undefined }),
  "a project": project(""),
  "a dev group that includes another": project(
    '[dependency-groups]\nrun = ["ansible-core==2.14.1"]\ndev = [{include-group = "run"}]\n',
  ),
  "default-groups": project(
    '[dependency-groups]\nci = ["other==1.0"]\ndev = ["lint"]\n[tool.uv]\ndefault-groups = ["ci"]\n',
  ),
  "the older dev-dependencies": project('[tool.uv]\ndev-dependencies = ["other"]\n'),
  "optional dependencies": project('[project.optional-dependencies]\nmore = ["other"]\n'),
  "constraints and overrides": project(
    '[tool.uv]\nconstraint-dependencies = ["extra<2"]\noverride-dependencies = ["ansible-core==2.14.1"]\n',
  ),
  "a source's own index": project(
    `[tool.uv.sources]\nextra = {index = "own"}\n[[tool.uv.index]]\nname = "own"\nurl = "${second.url}"\nexplicit = true\n`,
  ),
  "a source's wheel": project(`[tool.uv.sources]\nextra = {path = "wheels/${LOCAL}"}\n`, { files: local }),
  "the lowest resolution": project("", { files: { "uv.toml": 'resolution = "lowest"\n' } }),
  "a project in a folder": { named: "deploy/pyproject.toml", files: { "deploy/pyproject.toml": toml(["lint"]) } },
  "a lock that holds an old version": project("", {
    named: "uv.lock",
    lockedWith: ["--upgrade-package", "extra==1.0"],
  }),
  "a lock that is out of date": project("", {
    lockedWith: [],
    later: { "pyproject.toml": toml(["ansible-core==2.14.1"]) },
  }),
};

const environment = (env) => ({
  ...cleanEnvironment(folderWith()),
  ...{ PATH: pathWith({ python3: python, uv }), RUNNER_TOOL_CACHE: folderWith(), UV_PYTHON_DOWNLOADS: "never" },
  ...{ PIP_CONFIG_FILE: "/dev/null", PIP_INDEX_URL: index.url, UV_DEFAULT_INDEX: index.url, ...env },
});
const sitePackagesOf = (folder) => join(folder, "lib", readdirSync(join(folder, "lib"))[0], "site-packages");
const packagesIn = (folder) => readdirSync(sitePackagesOf(folder)).filter((name) => name.endsWith(".dist-info"));

/** The folder that the step's Ansible ran from. The stand-in sends no stats, so the step itself fails. */
async function installed(python_packages, workspace, env) {
  const run = await runAction({ playbook: "site.yml", python_packages }, { workspace, env });
  return /Ansible runs from (.*)\./.exec(run.text)?.[1] ?? expect.fail(run.text);
}

test.concurrent.each(sampleOf(Object.keys(LAYOUTS), 4))("%s installs as the user's own tool would", async (name) => {
  const { files, named = "requirements.txt", lockedWith, later = {}, env: own } = LAYOUTS[name];
  const [cwd, env, plain] = [folderWith({ "site.yml": "", ...files }), environment(own), join(folderWith(), "plain")];
  const run = (file, args, more) => promisify(execFile)(file, args, { cwd, env: { ...env, ...more } });
  if (lockedWith) await run(uv, ["lock", ...lockedWith]);
  writeFiles(cwd, later);
  const lockOf = (path = join(cwd, dirname(named), "uv.lock")) => existsSync(path) && readFileSync(path, "utf8");
  const lock = lockOf();
  const ours = await installed(named, cwd, env);
  expect(lockOf()).toBe(lock);
  if (named.endsWith(".txt")) {
    await run(python, ["-m", "venv", "--without-pip", plain]);
    await run(python, ["-m", "pip", "--python", plain, "install", "-r", named], { PIP_INDEX_URL: index.url });
  } else await run(uv, ["sync", "--project", dirname(named)], { UV_PROJECT_ENVIRONMENT: plain });
  expect(packagesIn(ours)).toEqual(packagesIn(plain));
});

test("a project gets the Python that it requires, though another comes first", async ({ skip }) => {
  const minorOf = (path) =>
    execFileSync(path, ["-c", "import sys; print(end=str(sys.version_info[1]))"], { encoding: "utf8" });
  const others = ["/usr", ...readdirSync(join(root, ".tools")).map((name) => join(root, ".tools", name))]
    .map((prefix) => join(prefix, "bin/python3"))
    .filter(existsSync);
  const other = others.find((path) => minorOf(path) !== minorOf(python)) ?? skip("needs a second Python");
  const wanted = toml(["ansible-core"]).replace(">=3.9", `==3.${minorOf(python)}.*`);
  const env = environment({ PATH: `${pathWith({ python3: other, uv })}:${pathWith({ python3: python })}` });
  const folder = await installed("pyproject.toml", folderWith({ "site.yml": "", "pyproject.toml": wanted }), env);
  expect(minorOf(join(folder, "bin/python"))).toBe(minorOf(python));
});

test("jobs on one kept home get what is pinned now, a rebuilt wheel, and a new environment for a damaged one", async () => {
  const env = environment({ PIP_INDEX_URL: undefined });
  const job = (files) => installed("requirements.txt", folderWith({ "site.yml": "", ...files }), env);
  const pinned = (version) => job(list("-r pins.txt", { "pins.txt": `extra==${version}\n` }).files);
  const folders = [await pinned("1.0"), await pinned("2.0"), await pinned("1.0")];
  expect(folders.map((folder) => packagesIn(folder)[1])).toEqual(
    ["1.0", "2.0", "1.0"].map((each) => `extra-${each}.dist-info`),
  );
  expect(folders[2]).toBe(folders[0]);
  rmSync(join(sitePackagesOf(folders[0]), "extra.py"));
  expect(existsSync(join(sitePackagesOf(await pinned("1.0")), "extra.py"))).toBe(true);
  const rebuilt = readFileSync(packWheels(python, small("extra", "1.0", "", "b"))[0]);
  await job(list(`./wheels/${LOCAL}`, local).files);
  const last = await job(list(`./wheels/${LOCAL}`, { [`wheels/${LOCAL}`]: rebuilt }).files);
  expect(readFileSync(join(sitePackagesOf(last), "extra.py"), "utf8")).toBe("# Rebuilt\n");
});

test("another version on PYTHONPATH ends the step, and a file past the limit is an input error", async () => {
  const [PYTHONPATH, workspace] = [folderWith(), folderWith({ "site.yml": "", ...list("extra==2.0").files })];
  execFileSync(python, ["-m", "zipfile", "--extract", wheelOf(LOCAL), PYTHONPATH]);
  const step = () =>
    runAction(
      { playbook: "site.yml", python_packages: "requirements.txt" },
      { workspace, env: environment({ PYTHONPATH, PIP_INDEX_URL: undefined }) },
    );
  expect((await step()).outputs.message).toMatch(/^PYTHONPATH would make Python load .*extra 1\.0 in .*, not 2\.0/);
  writeFileSync(join(workspace, "requirements.txt"), "#".repeat(17 * 2 ** 20));
  expect((await step()).outputs).toMatchObject({ reason: "invalid_input", message: expect.stringContaining("16 MiB") });
});
