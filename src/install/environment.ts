import { createHash } from "node:crypto";
import { existsSync, realpathSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { statOf } from "../inputs/paths.ts";
import { credentialsIn } from "../inputs/python.ts";
import { which } from "../process/which.ts";
import { FaultError } from "../result/result.ts";
import { shellQuote } from "../secrets/private-folder.ts";
import { type Addition, INSTALL_ANSIBLE, type SetUp } from "../setup/part.ts";
import { type IndexSettings, indexSettings } from "./index-settings.ts";
import { Installer } from "./installer.ts";
import { mitogenFor, type PresentAnsible, presentAnsible } from "./present-ansible.ts";
import { candidatePythons, choosePython, pythonsFor } from "./pythons.ts";
import { kept, storeOf } from "./store.ts";
import { hasHashes, namedAnsible, specifierFor, type Wanted, wantedBy } from "./wanted.ts";

const PROGRAMS = {
  "": "adhoc",
  "-playbook": "playbook",
  "-galaxy": "galaxy",
  "-config": "config",
  "-inventory": "inventory",
  "-vault": "vault",
};

/** Builds or finds an environment of the action's own, and puts it first on PATH. */
export async function pythonEnvironment(setUp: SetUp): Promise<Addition> {
  const { settings, env, addSecret, say } = setUp;
  const isOnlyForMitogen = !settings.ansibleVersion && !settings.pythonPackages;
  if (isOnlyForMitogen && (await presentAnsible(setUp))?.mitogenStrategies !== null) return {};
  const [wanted, index] = [await wantedBy(settings), await indexSettings(setUp)];
  const passwords = Object.entries(env).flatMap(([name, value]) =>
    /^UV_INDEX_\w+_PASSWORD$/.test(name) && value ? [value] : [],
  );
  for (const secret of [
    ...credentialsIn(`${index.text} ${wanted.text} ${env.HTTPS_PROXY} ${env.https_proxy}`),
    ...passwords,
  ])
    addSecret(secret);
  const folder = await kept(
    storeOf(setUp),
    keyOf(setUp, wanted, index),
    ["bin/python", "bin/ansible-playbook"],
    (fresh) => build(setUp, wanted, new Installer(setUp, index, fresh), fresh),
  );
  say(`Ansible runs from ${folder}.`);
  return { env: { PATH: `${join(folder, "bin")}${delimiter}${env.PATH}` }, plugin: { ownPython: true } };
}

const bringsAnsible = ({ settings }: SetUp, wanted: Wanted): boolean =>
  !!(settings.ansibleVersion ?? namedAnsible(wanted));

function keyOf(setUp: SetUp, wanted: Wanted, index: IndexSettings): string {
  const { ansibleVersion, mitogen } = setUp.settings;
  const present = which("ansible-playbook", setUp.env.PATH);
  const bases = bringsAnsible(setUp, wanted) ? candidatePythons(setUp).map(({ path }) => path) : [present ?? ""];
  const stamps = bases.map((path) => statOf(path) && [realpathSync(path), statOf(path)?.mtimeMs]);
  const asked = [ansibleVersion?.requirement ?? "", ...(hasHashes(wanted) ? [] : wanted.text.split("\n"))];
  const isPinned = asked.every((line) => /^\s*(?:#|$)|==[\w.]+\s*(?:[;#]|$)/.test(line));
  // A version that floats is looked up again each day. A package in the workspace can change at any commit.
  const day = isPinned ? "" : new Date().toISOString().slice(0, 10);
  const commit = /^(?:-e |\.|\/|file:)|@ file:|source = \{ (?:path|directory)/m.test(wanted.text)
    ? (setUp.env.GITHUB_SHA ?? Date.now())
    : "";
  const all = [
    process.platform,
    process.arch,
    ansibleVersion?.requirement,
    wanted.text,
    mitogen,
    index.text,
    stamps,
    day,
    commit,
  ];
  return createHash("sha256").update(JSON.stringify(all)).digest("hex").slice(0, 16);
}

async function build(setUp: SetUp, wanted: Wanted, installer: Installer, folder: string): Promise<void> {
  const { settings } = setUp;
  const present = bringsAnsible(setUp, wanted) ? undefined : await presentAnsible(setUp);
  const core = Number(present?.version.split(".")[1]);
  const range = settings.ansibleVersion ?? namedAnsible(wanted) ?? { oldest: core || 14, newest: core || Infinity };
  const [oldest, newest] = pythonsFor(range);
  const locked = Number(/^requires-python = "[>=~]=3\.(\d+)/m.exec(wanted.text)?.[1] ?? 0);
  const needer = settings.ansibleVersion?.requirement ?? "python_packages";
  await installer.create(present?.python ?? (await choosePython(setUp, [Math.max(oldest, locked), newest], needer)));
  const needsMitogen = settings.mitogen && !present?.mitogenStrategies && specifierFor(wanted, "mitogen") === undefined;
  const own = [settings.ansibleVersion?.requirement ?? [], needsMitogen ? mitogenFor(range.oldest) : []].flat();
  await installAll(setUp, installer, wanted, own, present ? [`ansible-core==${present.version}`] : []);
  if (present) borrow(present, installer, folder);
  if (!existsSync(join(folder, "bin/ansible-playbook"))) {
    throw new FaultError(
      "setup_error",
      `ansible-playbook was not found on PATH, and python_packages brings none. ${INSTALL_ANSIBLE}`,
    );
  }
}

async function installAll(
  { folder }: SetUp,
  installer: Installer,
  wanted: Wanted,
  own: string[],
  constraints: string[],
): Promise<void> {
  const list = (flag: string, name: string, lines: string[]): string[] =>
    lines.length > 0 ? [flag, folder.write({ name, content: `${lines.join("\n")}\n` })] : [];
  const files = wanted.files.flatMap((file) => ["-r", file]);
  const [hashed, loose] = [
    wanted.specifiers.filter((line) => line.includes("--hash")),
    wanted.specifiers.filter((line) => !line.includes("--hash")),
  ];
  // With one hash, an installer wants them for all. So what is locked goes in first, and the rest may not move it.
  if (hasHashes(wanted)) {
    for (const project of wanted.projects) await installer.sync(project);
    const locked = [...files.splice(0), ...list("-r", "hashed.txt", hashed)];
    if (locked.length > 0)
      await installer.install([...(wanted.text.includes("--hash") ? ["--require-hashes"] : []), ...locked]);
  }
  const rest = [...own, ...files, ...list("-r", "packages.txt", loose)];
  const fixed = [...constraints, ...(hasHashes(wanted) ? installer.installed() : [])];
  if (rest.length > 0) await installer.install([...rest, ...list("-c", "constraints.txt", fixed)]);
}

/** The Ansible on PATH, with its collections and packages, shows through behind what was installed. */
function borrow({ folders }: PresentAnsible, installer: Installer, folder: string): void {
  writeFileSync(join(installer.sitePackages, "ansible-on-path.pth"), `${folders.join("\n")}\n`);
  for (const [suffix, module] of Object.entries(PROGRAMS)) {
    const program = join(folder, `bin/ansible${suffix}`);
    // Python reads the shell's lines as a string. A first line cannot name a long path, or one with a space.
    const script = `#!/bin/sh\n""":"\nexec ${shellQuote(installer.python)} "$0" "$@"\n"""\nfrom ansible.cli.${module} import main\n\nmain()\n`;
    if (!existsSync(program)) writeFileSync(program, script, { mode: 0o755 });
  }
}
