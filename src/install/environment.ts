import { existsSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { FaultError } from "../result/result.ts";
import { credentialsIn } from "../secrets/names.ts";
import { shellQuote } from "../secrets/private-folder.ts";
import { type Addition, INSTALL_ANSIBLE, type SetUp } from "../setup/part.ts";
import { keyOf } from "./environment-key.ts";
import { installedIn, refuseShadowedPackages } from "./installed.ts";
import { Installer } from "./installer.ts";
import { mitogenFor, type PresentAnsible, presentAnsible } from "./present-ansible.ts";
import { choosePython, pythonsFor } from "./pythons.ts";
import { kept, storeOf } from "./store.ts";
import { toolSettings } from "./tool-settings.ts";
import { hasHashes, namedAnsible, type Wanted, wantedBy } from "./wanted.ts";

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
  const [wanted, tools] = [wantedBy(settings), toolSettings(setUp)];
  const passwords = [...tools.uv.matchAll(/^UV_INDEX_\w+_PASSWORD=(.+)/gm)].map(([, password = ""]) => password);
  const texts = [tools.pip, tools.uv, wanted.text, env.HTTPS_PROXY, env.https_proxy];
  for (const secret of [...credentialsIn(texts.join(" ")), ...passwords]) addSecret(secret);
  const folder = await kept(
    storeOf(setUp),
    keyOf(setUp, wanted, tools),
    ["bin/python", "bin/ansible-playbook"],
    (fresh) => build(setUp, wanted, new Installer(setUp, tools, fresh), fresh),
  );
  await refuseShadowedPackages(join(folder, "bin/python"), setUp);
  say(`Ansible runs from ${folder}.`);
  return { env: { PATH: `${join(folder, "bin")}${delimiter}${env.PATH}` }, plugin: { ownPython: true } };
}

async function build(setUp: SetUp, wanted: Wanted, installer: Installer, folder: string): Promise<void> {
  const { ansibleVersion, mitogen } = setUp.settings;
  let present = ansibleVersion || namedAnsible(wanted) ? undefined : await presentAnsible(setUp);
  if (wanted.projects.length > 0) present = await syncProjects(setUp, wanted, installer, present, folder);
  else await installer.create(present?.python ?? (await pythonFor(setUp, wanted)));
  await installLists(setUp, wanted, installer);
  const { packages, sitePackages } = await installedIn(installer.python, setUp);
  const core = packages["ansible-core"] ?? present?.version;
  if (!core) {
    const message = `ansible-playbook was not found on PATH, and python_packages does not install Ansible. ${INSTALL_ANSIBLE}`;
    throw new FaultError("setup_error", message);
  }
  if (mitogen && !packages.mitogen && !(present?.mitogenStrategies && present.version === core))
    await installer.install([mitogenFor(Number(core.split(".")[1]))], false);
  if (present) borrow(present, installer, folder, sitePackages);
}

/** For pip's files the job's own Python comes first, since that decides their markers and versions. */
function pythonFor(setUp: SetUp, wanted: Wanted): Promise<string> {
  const { ansibleVersion } = setUp.settings;
  const range = pythonsFor(ansibleVersion ?? namedAnsible(wanted) ?? { oldest: 14, newest: Infinity });
  return choosePython(setUp, range, ansibleVersion?.requirement ?? "python_packages", !ansibleVersion);
}

/** uv chooses the Python, unless an Ansible from elsewhere cannot run on it. Returns the Ansible that is still to be borrowed. */
async function syncProjects(
  setUp: SetUp,
  wanted: Wanted,
  installer: Installer,
  present: PresentAnsible | undefined,
  folder: string,
): Promise<PresentAnsible | undefined> {
  const syncAll = async (python?: string): Promise<void> => {
    for (const project of wanted.projects) await installer.sync(project, python);
  };
  await syncAll();
  const { python, packages } = await installedIn(installer.python, setUp);
  if (Object.keys(packages).length === 0) {
    const message = "python_packages: uv found no dependencies in the project. For Poetry, export a requirements file.";
    throw new FaultError("invalid_input", message);
  }
  if (packages["ansible-core"]) return undefined;
  const { ansibleVersion } = setUp.settings;
  const isTooOld = ansibleVersion && Number(python.split(".")[1]) < pythonsFor(ansibleVersion)[0];
  if (isTooOld || (present && (await installedIn(present.python, setUp)).python !== python)) {
    rmSync(folder, { recursive: true });
    await syncAll(present?.python ?? (await pythonFor(setUp, wanted)));
  }
  return present;
}

/** With one hash, an installer wants them for all. So what is locked goes in first, and the rest may not move it. */
async function installLists(setUp: SetUp, wanted: Wanted, installer: Installer): Promise<void> {
  const list = (flag: string, name: string, lines: string[]): string[] =>
    lines.length > 0 ? [flag, setUp.folder.write({ name, content: `${lines.join("\n")}\n` })] : [];
  const files = wanted.files.flatMap((file) => ["-r", file]);
  const hasOptions = /^\s*(?:--(?!hash|requirement)|-[^r-])/m.test(wanted.text);
  const hashed = wanted.specifiers.filter((line) => line.includes("--hash"));
  if (hasHashes(wanted))
    await installer.install(["--require-hashes", ...files.splice(0), ...list("-r", "hashed.txt", hashed)], hasOptions);
  const loose = wanted.specifiers.filter((line) => !hashed.includes(line));
  const rest = [
    ...[setUp.settings.ansibleVersion?.requirement ?? []].flat(),
    ...files,
    ...list("-r", "packages.txt", loose),
  ];
  if (rest.length === 0) return;
  const isLocked = hasHashes(wanted) || wanted.projects.some(({ hasLock }) => hasLock);
  const fixed = Object.entries(isLocked ? (await installedIn(installer.python, setUp)).packages : {});
  await installer.install(
    [
      ...rest,
      ...list(
        "-c",
        "constraints.txt",
        fixed.map((each) => each.join("==")),
      ),
    ],
    hasOptions,
  );
}

/** The Ansible on PATH, with its collections and packages, shows through behind what was installed. */
function borrow({ folders }: PresentAnsible, installer: Installer, folder: string, sitePackages: string): void {
  writeFileSync(join(sitePackages, "ansible-on-path.pth"), `${folders.join("\n")}\n`);
  for (const [suffix, module] of Object.entries(PROGRAMS)) {
    const program = join(folder, `bin/ansible${suffix}`);
    // Python reads the shell's lines as a string. A first line cannot name a long path, or one with a space.
    const script = `#!/bin/sh\n""":"\nexec ${shellQuote(installer.python)} "$0" "$@"\n"""\nfrom ansible.cli.${module} import main\n\nmain()\n`;
    if (!existsSync(program)) writeFileSync(program, script, { mode: 0o755 });
  }
}
