// The source at a Git ref, as a baseline.
import { resolve } from "node:path";
import { realPathOf } from "../inputs/paths.ts";
import type { SourceEvent, SourceRead, SourceRequest } from "../record/source-event.ts";
import type { Services } from "../services/services.ts";
import { Source } from "../source/source.ts";
import { remembered } from "../text/remembered.ts";
import { messageOf } from "../text/words.ts";
import { unchangedGalaxyFiles } from "./galaxy-baseline.ts";
import { NoBaseline, type OldCommit } from "./old-commit.ts";
import { isBelow, type OldSource } from "./old-source.ts";
import { type Baseline, States } from "./states.ts";
import { type HostTasks, Units } from "./units.ts";

/** A Git baseline is never stored, so its digests need not be sealed. */
export const unsealed = ({ digest }: SourceRead): string => digest;

/** Throws `NoBaseline`. */
export async function gitBaseline(
  from: OldSource,
  now: Units,
  request: SourceRequest,
  services: Services,
): Promise<Baseline> {
  try {
    return await baselineOf(await from.commit(), await from.source(request), now, request, services);
  } catch (error) {
    if (error instanceof NoBaseline || services.clock.signal.aborted) throw error;
    throw new NoBaseline(`the source at ${from.ref} could not be read: ${messageOf(error)}`);
  }
}

async function baselineOf(
  old: OldCommit,
  event: SourceEvent,
  now: Units,
  request: SourceRequest,
  { project, log }: Services,
): Promise<Baseline> {
  const { settings, workspace, locate } = project;
  const ref = settings.run.changedSince;
  const isInGit = remembered((file: string): boolean => {
    const path = realPathOf(file);
    return isBelow(path, old.checkout) && !old.ignored.some((each) => isBelow(path, each));
  });
  const stray = event.reads.find(({ file }) => file && isInGit(file));
  if (stray)
    throw new NoBaseline(
      `the playbooks at ${ref} read ${locate(stray.file)} by an absolute path, which gives the current file and not the old one. Make that path relative`,
    );

  const before = new States(new Units(event, new Source(event, locate), now.playbooks), unsealed);
  const byId = remembered(({ units }: HostTasks) => new Map(units.map((unit) => [unit.id, unit])));
  const isInventoryInGit = now.event.inventoryFiles?.every(isInGit) ?? false;
  if (!isInventoryInGit) {
    const text = `Git does not hold the inventory, so changed_since cannot tell whether a host is new, has moved or is in other groups since ${ref}. Use changed_since: last_apply to catch those changes.`;
    log.note({ level: "notice", text });
  }
  const isUnchangedGalaxy = await unchangedGalaxyFiles(
    now.event.reads.flatMap(({ file }) => (file ? resolve(settings.directory, file) : [])),
    [
      { root: old.copy, files: old.files },
      { root: request.root, files: request.trackedFiles },
    ],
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
    holds({ kind, name, file, origin, portable }) {
      // Both readings get the step's own settings and login.
      if (kind === "setting" || !portable) return true;
      if (origin === "given") return false;
      const isOfHosts = kind === "hosts" || name === "group_names" || name.startsWith("hostvars[]");
      const isOfInventory = isOfHosts || (origin === "inventory" && !/^(?:ansible|inventory)_/.test(name));
      return isOfInventory ? isInventoryInGit : !file || isFileHeld(file);
    },
  };
}
