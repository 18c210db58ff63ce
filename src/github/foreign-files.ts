import { join } from "node:path";
import { checkoutOf, isInWorkspace } from "../result/location.ts";
import type { Checkout, Location, Origin } from "../result/result.ts";
import { askGit } from "./git.ts";

/** Keeps the origins of files that no checkout tracks, each with the innermost line that one does. */
export function foreignOrigins(origins: Origin[], checkouts: Checkout[], workspace: string): Origin[] {
  const places = origins.flatMap(({ file, via }) => [{ file, line: null }, ...via]);
  const files = [...new Set(places.filter(isInWorkspace).map(({ file }) => file))];
  const untracked = new Set(checkouts.flatMap((checkout) => untrackedIn(checkout, files, checkouts, workspace)));
  const isTracked = (location: Location): boolean => isInWorkspace(location) && !untracked.has(location.file);
  return origins
    .filter(({ file }) => !isTracked({ file, line: null }))
    .map((origin) => ({ ...origin, via: origin.via.filter(isTracked).slice(0, 1) }));
}

/** Where git cannot say, every file counts as tracked. */
function untrackedIn(checkout: Checkout, files: string[], checkouts: Checkout[], workspace: string): string[] {
  const own = files.flatMap((file) => {
    const found = checkoutOf(file, checkouts);
    return found?.checkout === checkout ? [{ file, path: found.path }] : [];
  });
  if (own.length === 0) return [];
  const listing = askGit(join(workspace, checkout.path), "ls-files", "-z", "--", ...own.map(({ path }) => path));
  if (listing === undefined) return [];
  const tracked = new Set(listing.split("\0"));
  return own.filter(({ path }) => !tracked.has(path)).map(({ file }) => file);
}
