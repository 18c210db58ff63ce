import { rmSync } from "node:fs";
import { join } from "node:path";
import type { Requirements } from "../inputs/settings.ts";
import type { HelperResult } from "../process/helper.ts";
import { FaultError, type GalaxyContent } from "../result/result.ts";
import { INSTALL_ANSIBLE, requireProgram, type SetUp } from "../setup/part.ts";
import { lastLines } from "../text/cut.ts";
import { oneLine } from "../text/words.ts";
import { allIn, type Found, type Kind, PATH_VARIABLE } from "./galaxy-disk.ts";

const PAUSES_SECONDS = [2, 8];
const TRANSIENT =
  /HTTP (?:Code|Error):? (?:5\d\d|429|408)|returned error: 5\d\d|timed out|Connection (?:reset|refused|closed|aborted)|Temporary failure in name|Could not resolve host|Network is unreachable|Remote end closed|IncompleteRead|early EOF|EOF occurred|Mismatch artifact hash/i;
/** Even beside a passing fault, these will not go away. */
const LASTING = /Permission denied|Host key verification failed|Authentication failed|CERTIFICATE_VERIFY_FAILED/i;
/** Galaxy only warns of these, and then picks from the versions that it did see, or takes a branch. */
const LISTING_FAILED = /Unable to retrieve role \(id=|Skipping Galaxy server/;

export const OWN_FOLDER = "galaxy";

export const ownFolder = ({ folder }: SetUp, kind: Kind): string => join(folder.files, OWN_FOLDER, `${kind}s`);

/** Galaxy could not be reached, so the same request may work later. */
export class GalaxyIsDown extends FaultError {}

/** Installs into the step's own folder, blind to all others, or else into `userFolder`, the empty first one on the user's path. */
export async function runGalaxy(
  setUp: SetUp,
  requirements: Requirements,
  kind: Kind,
  userFolder?: string,
): Promise<Found[]> {
  const program = requireProgram("ansible-galaxy", setUp.env, INSTALL_ANSIBLE);
  const folder = userFolder ?? ownFolder(setUp, kind);
  const args = [kind, "install", "-r", setUp.folder.pathOf(requirements.source), ...(userFolder ? [] : ["-p", folder])];
  // Galaxy's cache of responses hides a passing fault behind another error, and keeps old lists of versions.
  if (kind === "collection") args.push("--no-cache");
  const blind = { [PATH_VARIABLE[kind]]: folder, ANSIBLE_COLLECTIONS_SCAN_SYS_PATH: "false" };
  const options = { env: userFolder ? {} : blind, shown: true };
  // A pin needs no list of versions, and one server of several may stay down.
  const canDoWithoutList = requirements.isPinned || kind === "collection";
  for (let tries = 0; ; tries++) {
    setUp.say(`$ ansible-galaxy ${args.join(" ")}`);
    const fault = faultIn(await setUp.run(program, args, options), canDoWithoutList && tries === PAUSES_SECONDS.length);
    const installed = await allIn(kind, folder);
    if (!fault) return installed;
    // The next try would skip these, and with them the dependencies that are still missing.
    for (const { path } of installed) rmSync(path, { recursive: true, force: true });
    const pause = PAUSES_SECONDS[tries];
    if (!(fault instanceof GalaxyIsDown) || pause === undefined) throw fault;
    setUp.say(`That error may be temporary. Trying again in ${pause}s.`);
    await setUp.sleep(pause);
  }
}

function faultIn({ code, stdout }: HelperResult, excusesListing: boolean): FaultError | undefined {
  const words = oneLine(stdout);
  const isTransient = TRANSIENT.test(words) && !LASTING.test(words);
  if (code === 0 && (excusesListing || !isTransient || !LISTING_FAILED.test(words))) return undefined;
  const what = code === 0 ? "list a role's versions" : `install the requirements (exit code ${code})`;
  const message = `ansible-galaxy could not ${what}, so the playbook did not run.`;
  return new (isTransient ? GalaxyIsDown : FaultError)("setup_error", message, lastLines(stdout));
}

/** For collections that came with Ansible, in a folder that only it knows. */
export async function listedCollections({ run, env }: SetUp, names: string[]): Promise<GalaxyContent[]> {
  if (names.length === 0) return [];
  const program = requireProgram("ansible-galaxy", env, INSTALL_ANSIBLE);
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
