import { existsSync, lstatSync, readdirSync, readFileSync, rmSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";

export const FOLDER_PREFIX = "play-";
/** The file in a private folder that lists the links to it. */
export const LINK_LIST = "links";

/** Removes a step's private folders and the links to them, and refuses any other path. */
export function removeFolders(paths: string[]): void {
  const isOurs = new RegExp(`^${FOLDER_PREFIX}[0-9a-f]{12}$`);
  for (const path of paths.filter((each) => isOurs.test(basename(each)))) {
    const list = join(path, LINK_LIST);
    const links = existsSync(list) ? readFileSync(list, "utf8").split("\0").filter(Boolean) : [];
    removeTree(path);
    for (const link of links) if (lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink()) unlinkSync(link);
  }
}

/**
 * Entry by entry. Node 24's rmSync stops without an error when one vanishes under it, as the sockets of a closing agent or
 * connection do, and would leave the keys.
 */
function removeTree(path: string): void {
  for (const name of entriesOf(path)) removeTree(join(path, name));
  rmSync(path, { recursive: true, force: true, maxRetries: 3 });
}

function entriesOf(path: string): string[] {
  try {
    return lstatSync(path).isDirectory() ? readdirSync(path) : [];
  } catch {
    return []; // It is gone, or rmSync will report it.
  }
}
