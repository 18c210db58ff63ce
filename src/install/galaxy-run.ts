import { join } from "node:path";
import type { Requirements } from "../inputs/settings.ts";
import { distinct } from "../result/grouping.ts";
import { FaultError, type GalaxyContent } from "../result/result.ts";
import { INSTALL_ANSIBLE, requireProgram, type SetUp } from "../setup/part.ts";
import { lastLines } from "../text/cut.ts";
import { oneLine } from "../text/words.ts";

const PAUSES_SECONDS = [2, 8];
const TRANSIENT =
  /HTTP (?:Code|Error):? (?:5\d\d|429|408)|returned error: 5\d\d|timed out|Connection (?:reset|refused|closed|aborted)|Temporary failure in name|Could not resolve host|Network is unreachable|Remote end closed|IncompleteRead|early EOF|EOF occurred|Mismatch artifact hash/i;
/** Even beside a passing fault, these will not go away. */
const LASTING = /Permission denied|Host key verification failed|Authentication failed|CERTIFICATE_VERIFY_FAILED/i;

const INSTALLED = {
  collection: /^'?(\w+\.\w+):(\S+?)'? (?:was installed successfully|is already installed)/gm,
  role: /^(?:\[WARNING\]: )?- (\S+)(?: \((.*?)\))? (?:was installed successfully|is already installed)/gm,
};

/** Galaxy could not be reached, so the same request may work later. */
export class GalaxyIsDown extends FaultError {}

/** With `into`, all goes below that folder, whatever is installed elsewhere. */
export async function runGalaxy(setUp: SetUp, requirements: Requirements, into?: string): Promise<GalaxyContent[]> {
  const program = requireProgram("ansible-galaxy", setUp.env, INSTALL_ANSIBLE);
  const file = setUp.folder.pathOf(requirements.source);
  const installed: GalaxyContent[] = [];
  for (const kind of requirements.kinds) {
    const folder = into && join(into, `${kind}s`);
    const args = [kind, "install", "-r", file, ...(folder ? ["-p", folder, "--force-with-deps"] : [])];
    const output = await withRetries(
      setUp,
      program,
      args,
      folder ? { [`ANSIBLE_${kind.toUpperCase()}S_PATH`]: folder } : {},
    );
    installed.push(
      ...[...output.matchAll(INSTALLED[kind])].map(([, name = "", version = ""]) => ({ kind, name, version })),
    );
  }
  const unnamed = requirements.collections.filter(
    (name) => /^\w+\.\w+$/.test(name) && !installed.some((each) => each.name === name),
  );
  const all = [...installed, ...(unnamed.length > 0 ? await alreadyThere(setUp, program, unnamed) : [])];
  return distinct(all).sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
}

async function withRetries(
  { run, say, sleep }: SetUp,
  program: string,
  args: string[],
  env: Record<string, string>,
): Promise<string> {
  for (let tries = 0; ; tries++) {
    say(`$ ansible-galaxy ${args.join(" ")}`);
    const { code, stdout } = await run(program, args, { env, shown: true });
    if (code === 0) return stdout;
    const isTransient = TRANSIENT.test(oneLine(stdout)) && !LASTING.test(oneLine(stdout));
    const pause = PAUSES_SECONDS[tries];
    if (!isTransient || pause === undefined) {
      const message = `ansible-galaxy could not install the requirements (exit code ${code}), so the playbook did not run.`;
      throw new (isTransient ? GalaxyIsDown : FaultError)("setup_error", message, lastLines(stdout));
    }
    say(`That looks like a passing fault. Trying again in ${pause}s.`);
    await sleep(pause);
  }
}

/** Where it has nothing to do, Galaxy names no version. */
async function alreadyThere({ run }: SetUp, program: string, names: string[]): Promise<GalaxyContent[]> {
  const { stdout } = await run(program, ["collection", "list", "--format", "json"]);
  try {
    const folders: Record<string, { version: string }>[] = Object.values(
      JSON.parse(stdout.slice(stdout.search(/^\{/m))),
    );
    return names.map((name) => ({
      kind: "collection",
      name,
      version: folders.find((each) => each[name])?.[name]?.version ?? "",
    }));
  } catch {
    return names.map((name) => ({ kind: "collection", name, version: "" }));
  }
}
