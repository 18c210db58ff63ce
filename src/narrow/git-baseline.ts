// The source at a Git ref, as a baseline.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { realPathOf } from "../inputs/paths.ts";
import type { RunDetails, SourceRead } from "../record/source-event.ts";
import type { Project, Services } from "../services/services.ts";
import { readSourceEvent } from "../source/read-source.ts";
import { remembered } from "../text/remembered.ts";
import { NoBaseline, type OldCommit } from "./old-commit.ts";
import { type Baseline, States } from "./states.ts";
import { type Layout, Units } from "./units.ts";

const isBelow = (path: string, folder: string): boolean => `${path}/`.startsWith(`${folder}/`);

/** Nothing of it is stored, so its digests need not be sealed. */
export const unsealed = ({ digest }: SourceRead): string => digest;

/** The copy gets the names that the checkout has in `details`, so that their paths compare as equal. */
export function detailsAt({ checkout, copy }: Pick<OldCommit, "checkout" | "copy">, details: RunDetails): RunDetails {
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
  { project, log, ansible }: Pick<Services, "project" | "log" | "ansible">,
): Promise<Baseline> {
  const ref = project.settings.run.changedSince;
  log.say(`Reading each task's source at ${ref}.`);
  const { event } = await readSourceEvent({ project, ansible }, detailsAt(old, details), old);
  if (!event) throw new NoBaseline(`Ansible could not load the playbooks at ${ref}, as the log shows`);
  const isInGit = remembered((file: string): boolean => {
    const path = realPathOf(file);
    return isBelow(path, old.checkout) && !old.ignored.some((each) => isBelow(path, each));
  });
  const stray = event.reads.find(({ file }) => file && isInGit(file));
  if (stray)
    throw new NoBaseline(
      `the playbooks at ${ref} read ${project.locate(stray.file)} by an absolute path, which gives the current file and not the old one. Make that path relative`,
    );

  const before = new States(new Units(event, playbooks, project.locate), unsealed);
  const byId = remembered(({ units }: Layout) => new Map(units.map((unit) => [unit.id, unit])));
  const isInventoryInGit = now.event.inventoryFiles?.every(isInGit) ?? false;
  if (!isInventoryInGit) {
    const text = `Git does not hold the inventory, so changed_since cannot tell whether a host is new, has moved or is in other groups since ${ref}. Use changed_since: last_apply to catch those changes.`;
    log.note({ level: "notice", text });
  }
  const isGalaxySame = areRequirementsSame(old, isInGit, project);
  const isFileHeld = remembered((located: string): boolean => {
    const file = resolve(project.workspace, located);
    return isInGit(file) || (isGalaxySame && isFromGalaxy(file));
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

/** Only the versions of today are installed, so they stand for the old ones only if nothing has moved them. */
function areRequirementsSame(old: OldCommit, isInGit: (file: string) => boolean, { settings }: Project): boolean {
  const { source, isPinned = true } = settings.run.requirements ?? {};
  const named = typeof source === "string" ? realPathOf(resolve(settings.directory, source)) : "";
  if (!isPinned || (source && !(named && isInGit(named)))) return false;
  const textOf = (path: string): string => (existsSync(path) ? readFileSync(path, "utf8") : "");
  return old.changedFiles
    .filter((path) => /requirements.*\.ya?ml$/.test(path) || join(old.checkout, path) === named)
    .every((path) => textOf(join(old.checkout, path)) === textOf(join(old.copy, path)));
}

function isFromGalaxy(path: string): boolean {
  if (path.includes("/ansible_collections/") || existsSync(join(path, "meta/.galaxy_install_info"))) return true;
  return path !== "/" && isFromGalaxy(dirname(path));
}
