import { readFileSync } from "node:fs";
import { join } from "node:path";
import { checkoutOf, isInWorkspace } from "../result/location.ts";
import type { Checkout, Location, Origin } from "../result/result.ts";
import { gitFolderOf } from "./checkouts.ts";

/** Keeps the origins of files that no checkout tracks, each with the innermost line that one does. */
export function foreignOrigins(origins: Origin[], checkouts: Checkout[], workspace: string): Origin[] {
  if (origins.length === 0) return [];
  const indexes = new Map(checkouts.map((checkout) => [checkout, indexOf(checkout, workspace)]));
  const isTracked = (location: Location): boolean => {
    if (!isInWorkspace(location)) return false;
    const found = checkoutOf(location.file, checkouts);
    const index = found && indexes.get(found.checkout);
    return !index || lists(index, found.path);
  };
  return origins
    .filter(({ file }) => !isTracked({ file, line: null }))
    .map((origin) => ({ ...origin, via: origin.via.filter(isTracked).slice(0, 1) }));
}

/** Git's list of tracked files, unless it is missing, split, or of version 4, which does not spell paths out. */
function indexOf({ path }: Checkout, workspace: string): Buffer | undefined {
  try {
    const index = readFileSync(join(gitFolderOf(path, workspace), "index"));
    return index.readUInt32BE(4) <= 3 && !index.includes("link\0\0") ? index : undefined;
  } catch {
    return undefined;
  }
}

/** In the index a path follows the low byte of its length, or of an empty field, and ends with a zero. */
function lists(index: Buffer, path: string): boolean {
  const entry = Buffer.from(`${path}\0`);
  return [(entry.length - 1) & 0xff, 0].some((before) => index.includes(Buffer.concat([Buffer.of(before), entry])));
}
