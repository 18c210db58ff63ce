// Installs what the scripts need. Programs that are not on PATH go into .tools/, which git ignores.
import { cpSync, existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { root } from "./root.mjs";
import { isOnPath, succeeds } from "./run.mjs";

const tools = join(root, ".tools");

/** Each program's package. Without one for pip, a program is optional: what needs it is skipped, with the reason. */
const PACKAGES = {
  "ansible-playbook": { conda: "ansible-core", pip: "ansible-core" },
  ruff: { conda: "ruff", pip: "ruff" },
  mypy: { conda: "mypy", pip: "mypy" },
  actionlint: { conda: "actionlint" },
  shellcheck: { conda: "shellcheck" },
  act: { conda: "act" },
  sops: { conda: "go-sops age" },
  uv: { conda: "uv", pip: "uv" },
};

export function ensureNodeModules() {
  const installed = statSync(join(root, "node_modules/.package-lock.json"), { throwIfNoEntry: false });
  const isCurrent = installed && installed.mtimeMs >= statSync(join(root, "package-lock.json")).mtimeMs - 5000;
  if (!isCurrent && !succeeds("npm", ["ci", "--no-audit", "--no-fund"])) throw new Error("npm ci failed.");
  process.env.PATH = `${join(root, "node_modules/.bin")}${delimiter}${process.env.PATH}`;
}

export function ensurePrograms(names) {
  for (const name of names.filter((each) => !isOnPath(each))) {
    const bin = install(name, PACKAGES[name]);
    if (bin) process.env.PATH = `${process.env.PATH}${delimiter}${bin}`;
    else if (PACKAGES[name].pip)
      throw new Error(`${name} could not be installed with micromamba or pip. Put it on PATH.`);
  }
}

/** Returns the folder that holds this version's programs. passlib is for the test of an encrypted prompt. */
export function ensureAnsible(version) {
  const bin = install(
    "ansible-playbook",
    { conda: `ansible-core=${version} passlib pytest`, pip: `ansible-core~=${version}.0 passlib pytest` },
    `ansible-${version}`,
  );
  if (bin) return bin;
  if (
    version === "2.14" &&
    succeeds("sh", ["-c", "/usr/bin/ansible-playbook --version | grep -q 'core 2.14'"], { stdio: "ignore" })
  ) {
    return "/usr/bin"; // conda-forge begins at 2.15, and Debian 12 has 2.14.
  }
  throw new Error(`ansible-core ${version} could not be installed with micromamba or pip.`);
}

/** For community.sops. Without it, its tests are skipped, with the reason. */
export function ensureCollections() {
  const link = join(tools, "collections/ansible_collections");
  const bin = !existsSync(link) && install("ansible-playbook", { conda: "ansible", pip: "ansible" }, "community");
  if (!bin) return;
  const lib = join(bin, "../lib");
  const folders = readdirSync(lib).map((name) => join(lib, name, "site-packages/ansible_collections"));
  const kept = "community/sops";
  cpSync(join(folders.find(existsSync), kept), join(link, kept), { recursive: true, dereference: true });
  rmSync(join(bin, ".."), { recursive: true });
}

/** Returns a Python that has both pytest and Ansible. */
export function ensurePytest() {
  const bin = install("pytest", { conda: "pytest ansible-core", pip: "pytest ansible-core" });
  if (!bin) throw new Error("pytest could not be installed with micromamba or pip.");
  return join(bin, "python");
}

function install(program, { conda, pip }, name = program) {
  const prefix = join(tools, name);
  const bin = join(prefix, "bin");
  if (existsSync(join(bin, program))) return bin;
  const ways = [
    () =>
      isOnPath("micromamba") &&
      succeeds("micromamba", [
        "create",
        "--quiet",
        "--yes",
        "--root-prefix",
        join(tools, "mamba"),
        "--prefix",
        prefix,
        "--override-channels",
        "--channel",
        "conda-forge",
        ...conda.split(" "),
      ]),
    () =>
      pip &&
      succeeds("python3", ["-m", "venv", prefix]) &&
      succeeds(join(bin, "pip"), ["install", "--quiet", "--retries", "1", ...pip.split(" ")]),
  ];
  console.log(`Installing ${conda} into .tools/${name}`);
  for (const way of ways) {
    if (way()) return bin;
    rmSync(prefix, { recursive: true, force: true });
  }
  return undefined;
}
