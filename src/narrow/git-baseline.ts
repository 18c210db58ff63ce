// The source at a Git ref, as a baseline.
import { resolve } from "node:path";
import { trackedFiles } from "../github/tracked-files.ts";
import { realPathOf } from "../inputs/paths.ts";
import type { RunDetails, SourceRead } from "../record/source-event.ts";
import { readSourceEvent } from "../source/read-source.ts";
import type { Deployment } from "../stage/stage.ts";
import { remembered } from "../text/remembered.ts";
import { messageOf } from "../text/words.ts";
import { unchangedGalaxyFiles } from "./galaxy-baseline.ts";
import { NoBaseline, type OldCommit, removeCopy } from "./old-commit.ts";
import { type Baseline, States } from "./states.ts";
import { type Layout, Units } from "./units.ts";

const isBelow = (path: string, folder: string): boolean => `${path}/`.startsWith(`${folder}/`);

/** Nothing of it is stored, so its digests need not be sealed. */
export const unsealed = ({ digest }: SourceRead): string => digest;

/** Both trees get one name, so that their paths compare as equal. */
export function detailsIn(root: string, details: RunDetails): RunDetails {
  return { ...details, folders: [[root, "(workspace)"], ...details.folders.filter(([path]) => !isBelow(path, root))] };
}

/** Throws `NoBaseline`. */
export async function gitBaseline(
  old: OldCommit,
  now: Units,
  playbooks: string[],
  details: RunDetails,
  deployment: Deployment,
): Promise<Baseline> {
  try {
    return await readBaseline(old, now, playbooks, details, deployment);
  } catch (error) {
    if (error instanceof NoBaseline || deployment.signal.aborted) throw error;
    throw new NoBaseline(
      `the source at ${deployment.settings.run.changedSince} could not be read: ${messageOf(error)}`,
    );
  } finally {
    removeCopy(old.copy);
  }
}

async function readBaseline(
  old: OldCommit,
  now: Units,
  playbooks: string[],
  details: RunDetails,
  deployment: Deployment,
): Promise<Baseline> {
  const { settings, tools, workspace } = deployment;
  const ref = settings.run.changedSince;
  deployment.say(`Reading each task's source at ${ref}, which is commit ${old.id}.`);
  const read = await readSourceEvent(deployment, detailsIn(old.copy, details), old);
  if (!read.event) {
    if (read.problem) throw new Error(read.problem);
    throw new NoBaseline(`Ansible could not load the playbooks at ${ref}, as the log shows`);
  }
  const { event } = read;
  const isInGit = remembered((file: string): boolean => {
    const path = realPathOf(file);
    return isBelow(path, old.checkout) && !old.ignored.some((each) => isBelow(path, each));
  });
  const stray = event.reads.find(({ file }) => file && isInGit(file));
  if (stray)
    throw new NoBaseline(
      `the playbooks at ${ref} read ${deployment.locate(stray.file)} by an absolute path, which gives the current file and not the old one. Make that path relative`,
    );

  const before = new States(new Units(event, playbooks, deployment.locate), unsealed);
  const byId = remembered(({ units }: Layout) => new Map(units.map((unit) => [unit.id, unit])));
  const isInventoryInGit = now.event.inventoryFiles?.every(isInGit) ?? false;
  if (!isInventoryInGit) {
    const text = `Git does not hold the inventory, so changed_since cannot tell whether a host is new, has moved or is in other groups since ${ref}. Use changed_since: last_apply to catch those changes.`;
    deployment.note({ level: "notice", text });
  }
  const isUnchangedGalaxy = await unchangedGalaxyFiles(
    now.event.reads.flatMap(({ file }) => (file ? resolve(settings.directory, file) : [])),
    [{ root: old.copy, files: old.files }, await trackedFiles(tools.run, old.checkout, old.checkout)],
    settings.directory,
    settings.run.requirements,
  );
  const isFileHeld = remembered((located: string): boolean => {
    const file = resolve(workspace, located);
    return isInGit(file) || isUnchangedGalaxy(file);
  });
  return {
    absence: `it was not there at ${ref}`,
    earlier(host, { id }) {
      const unit = before.units.source.has(host) ? byId(before.units.on(host)).get(id) : undefined;
      return unit && before.of(host, unit);
    },
    holds({ kind, name, file, origin }) {
      if (origin === "given") return false;
      const isOfHosts = kind === "hosts" || name === "group_names" || name.startsWith("hostvars[]");
      const isOfInventory = isOfHosts || (origin === "inventory" && !name.startsWith("ansible_"));
      return isOfInventory ? isInventoryInGit : !file || isFileHeld(file);
    },
  };
}
