import { existsSync, lstatSync, readFileSync, rmSync, unlinkSync } from "node:fs";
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
    rmSync(path, { recursive: true, force: true, maxRetries: 3 });
    for (const link of links) if (lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink()) unlinkSync(link);
  }
}
