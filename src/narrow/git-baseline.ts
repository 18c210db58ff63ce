// The source at a Git ref, as a baseline.
import { resolve } from "node:path";
import { trackedFiles } from "../github/tracked-files.ts";
import { realPathOf } from "../inputs/paths.ts";
import type { RunDetails, SourceRead } from "../record/source-event.ts";
import type { Services } from "../services/services.ts";
import { readSourceEvent } from "../source/read-source.ts";
import { remembered } from "../text/remembered.ts";
import { messageOf } from "../text/words.ts";
import { unchangedGalaxyFiles } from "./galaxy-baseline.ts";
import { NoBaseline, type OldCommit, removeCopy } from "./old-commit.ts";
import { type Baseline, States } from "./states.ts";
import { type Layout, Units } from "./units.ts";

const isBelow = (path: string, folder: string): boolean => `${path}/`.startsWith(`${folder}/`);

/** Nothing of it is stored, so its digests need not be sealed. */
export const unsealed = ({ digest }: SourceRead): string => digest;

/** The copy gets the names that the checkout has in `details`, so that their paths compare as equal. */
function detailsAt({ checkout, copy }: OldCommit, details: RunDetails): RunDetails {
  const inside = details.folders
    .filter(([path]) => isBelow(path, checkout))
    .map(([path, name]): [string, string] => [copy + path.slice(checkout.length), name]);
  const [around = "", name = ""] = details.folders.find(([path]) => isBelow(checkout, path)) ?? [];
  return { ...details, folders: [...inside, [copy, name + checkout.slice(around.length)], ...details.folders] };
}

/** Throws `NoBaseline`. */
export async function gitBaseline(
  old: OldCommit,
  now: Units,
  playbooks: string[],
  details: RunDetails,
  services: Services,
): Promise<Baseline> {
  try {
    return await readBaseline(old, now, playbooks, details, services);
  } catch (error) {
    if (error instanceof NoBaseline || services.clock.signal.aborted) throw error;
    const ref = services.project.settings.run.changedSince;
    throw new NoBaseline(`the source at ${ref} could not be read: ${messageOf(error)}`);
  } finally {
    removeCopy(old.copy);
  }
}

async function readBaseline(
  old: OldCommit,
  now: Units,
  playbooks: string[],
  details: RunDetails,
  { project, log, ansible, tools }: Services,
): Promise<Baseline> {
  const { settings, workspace, locate } = project;
  const ref = settings.run.changedSince;
  log.say(`Reading each task's source at ${ref}, which is commit ${old.id}.`);
  const read = await readSourceEvent({ project, ansible }, detailsAt(old, details), old);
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
      `the playbooks at ${ref} read ${locate(stray.file)} by an absolute path, which gives the current file and not the old one. Make that path relative`,
    );

  const before = new States(new Units(event, playbooks, locate), unsealed);
  const byId = remembered(({ units }: Layout) => new Map(units.map((unit) => [unit.id, unit])));
  const isInventoryInGit = now.event.inventoryFiles?.every(isInGit) ?? false;
  if (!isInventoryInGit) {
    const text = `Git does not hold the inventory, so changed_since cannot tell whether a host is new, has moved or is in other groups since ${ref}. Use changed_since: last_apply to catch those changes.`;
    log.note({ level: "notice", text });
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
