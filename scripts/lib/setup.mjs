// Installs what the scripts need. Programs that are not on PATH go into .tools/, which git ignores.
import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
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

/** By versions, since a new checkout or worktree makes the lock file look newer than what is installed. */
function hasLockedPackages() {
  const lists = ["package-lock.json", "node_modules/.package-lock.json"].map((name) => join(root, name));
  if (!lists.every(existsSync)) return false;
  const [locked, installed] = lists.map((path) => JSON.parse(readFileSync(path, "utf8")).packages);
  return Object.entries(locked).every(
    ([path, { version, optional }]) => !path || (installed[path] ? installed[path].version === version : optional),
  );
}

export function ensureNodeModules() {
  if (!hasLockedPackages() && !succeeds("npm", ["ci", "--no-audit", "--no-fund"])) throw new Error("npm ci failed.");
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

/** The version that the README recommends. */
export const RECOMMENDED_ANSIBLE = "2.20";

export const isVersion = (word) => /^2\.\d+$/.test(word);

export const environmentWith = (bin) => ({ ...process.env, PATH: `${bin}${delimiter}${process.env.PATH}` });

/** Puts the tests' Ansible first on PATH, whatever else is there. */
export function useAnsible(ansible = process.env.TEST_ANSIBLE || RECOMMENDED_ANSIBLE) {
  process.env.PATH = environmentWith(ensureAnsible(ansible)).PATH;
}

/** Returns the folder that holds the programs of an Ansible, which is given by its version or its folder. */
export function ensureAnsible(ansible) {
  const bin = isVersion(ansible) ? findAnsible(ansible) : ansibleIn(ansible);
  if (bin) return bin;
  if (isVersion(ansible)) throw new Error(`ansible-core ${ansible} could not be installed with micromamba or pip.`);
  throw new Error(`${ansible} has neither ansible-playbook nor bin/ansible-playbook.`);
}

export function ansibleIn(folder) {
  // npm has left the folder in which the path was typed.
  const path = resolve(process.env.INIT_CWD ?? "", folder);
  return [join(path, "bin"), path].find((each) => existsSync(join(each, "ansible-playbook")));
}

/** Installs it if need be, and if it can. passlib is for the test of an encrypted prompt. */
export function findAnsible(version) {
  const name = `ansible-${version}`;
  const pip = `ansible-core~=${version}.0 passlib pytest`;
  if (version === "2.14") {
    // conda-forge begins at 2.15, and has no Mitogen. Debian 12 has both.
    const check = "/usr/bin/ansible-playbook --version | grep -q 'core 2.14'";
    if (succeeds("sh", ["-c", check], { stdio: "ignore" })) return "/usr/bin";
    return install("ansible-playbook", { pip: `${pip} mitogen` }, name);
  }
  // The newest need a newer Python than the system's may be.
  const newer = version > RECOMMENDED_ANSIBLE && findAnsible(RECOMMENDED_ANSIBLE);
  const pythons = ["python3", ...(newer ? [join(newer, "python")] : [])];
  return install("ansible-playbook", { conda: `ansible-core=${version} passlib pytest`, pip, pythons }, name);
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

function install(program, { conda, pip, pythons = ["python3"] }, name = program) {
  const prefix = join(tools, name);
  const bin = join(prefix, "bin");
  if (existsSync(join(bin, program))) return bin;
  const ways = [
    () =>
      conda &&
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
    ...pythons.map(
      (python) => () =>
        pip &&
        succeeds(python, ["-m", "venv", prefix]) &&
        succeeds(join(bin, "pip"), ["install", "--quiet", "--retries", "1", ...pip.split(" ")]),
    ),
  ];
  console.log(`Installing ${conda ?? pip} into .tools/${name}`);
  for (const way of ways) {
    if (way()) return bin;
    rmSync(prefix, { recursive: true, force: true });
  }
  return undefined;
}
