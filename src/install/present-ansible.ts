import { join } from "node:path";
import { shebangOf, which } from "../process/which.ts";
import { FaultError } from "../result/result.ts";
import type { SetUp } from "../setup/part.ts";

/** The Ansible that is on PATH. */
export interface PresentAnsible {
  python: string;
  version: string;
  /** Where its Python finds packages and collections. */
  folders: string[];
  /** Set if it has a Mitogen that fits it. */
  mitogenStrategies: string | null;
}

/** The first Mitogen for each ansible-core. */
const MITOGEN_SINCE: Record<number, number> = { 14: 6, 15: 6, 16: 6, 17: 9, 18: 20, 19: 25, 20: 33, 21: 49 };

const PROBE = `
import importlib.util, json, os, re, sys
from ansible.release import __version__
def text_of(package, name):
    spec = importlib.util.find_spec(package)
    folder = spec and spec.origin and os.path.dirname(spec.origin)
    return folder, open(os.path.join(folder, name)).read() if folder else ""
plugin, loaders = text_of("ansible_mitogen", "loaders.py")
print(json.dumps({
    "version": __version__,
    "folders": [folder for folder in sys.path[1:] if os.path.isdir(folder) and "-packages" in folder],
    "plugin": plugin,
    "mitogen": re.findall(r"__version__ = \\(0, 3, (\\d+)", text_of("mitogen", "__init__.py")[1]),
    "newest": re.findall(r"ANSIBLE_VERSION_MAX = \\(2, (\\d+)", loaders),
}))`;

export function mitogenFor(core: number): string {
  return `mitogen>=0.3.${MITOGEN_SINCE[Math.min(core, 21)]}`;
}

export async function presentAnsible({ env, run }: SetUp): Promise<PresentAnsible | undefined> {
  const program = which("ansible-playbook", env.PATH);
  if (!program) return undefined;
  const asked = async (): Promise<string | undefined> =>
    /python version = .*\((\/.*)\)$/m.exec((await run(program, ["--version"])).stdout)?.[1];
  const python = shebangOf(program)?.python ?? (await asked());
  const { code, stdout, stderr } = python ? await run(python, ["-c", PROBE]) : { code: 1, stdout: "", stderr: "" };
  if (!python || code !== 0) {
    throw new FaultError(
      "setup_error",
      `The Python of ${program} could not be found. Set ansible_version, so that the step installs an Ansible of its own.`,
      stderr.trim(),
    );
  }
  const { version, folders, plugin, mitogen, newest } = JSON.parse(stdout);
  const core = Number(version.split(".")[1]);
  // A distribution may have patched an older one to fit.
  const fits =
    newest.length > 0
      ? core <= Number(newest[0])
      : Number(mitogen[0] ?? Infinity) >= (MITOGEN_SINCE[Math.min(core, 21)] ?? 0);
  return { python, version, folders, mitogenStrategies: plugin && fits ? join(plugin, "plugins/strategy") : null };
}
