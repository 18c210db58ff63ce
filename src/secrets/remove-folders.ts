import { rmSync } from "node:fs";
import { basename } from "node:path";

export const FOLDER_PREFIX = "play-";

/** Removes a step's private folders, and refuses any other path. */
export function removeFolders(paths: string[]): void {
  const isOurs = new RegExp(`^${FOLDER_PREFIX}[0-9a-f]{12}$`);
  for (const path of paths.filter((each) => isOurs.test(basename(each)))) {
    rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  }
}
