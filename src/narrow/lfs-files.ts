import { createHash } from "node:crypto";
import { constants, createReadStream, lstatSync, readFileSync, statSync } from "node:fs";
import { chmod, copyFile } from "node:fs/promises";
import { join } from "node:path";
import type { Git } from "../github/git.ts";
import { statOf } from "../inputs/paths.ts";

const POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\noid sha256:(\w{64})\nsize (\d+)\n/;
const MAX_POINTER_BYTES = 1024;
const PATHS_PER_COMMAND = 200;

/** With these, Git writes the pointers, and needs neither git-lfs nor its server. */
export const WITHOUT_LFS = ["process=", "smudge=", "clean=", "required=false"].map((each) => `filter.lfs.${each}`);

/**
 * Replaces a pointer in `copy` where the work tree has the very content that it names. Any other pointer is either the
 * same as the work tree's, or stands for other content, so it compares rightly as it is.
 */
export async function fillLfsFiles(gitInCopy: Git, files: string[], root: string, copy: string): Promise<void> {
  const same: string[] = [];
  for (const file of files) if (await pointsAt(join(copy, file), join(root, file))) same.push(file);
  while (same.length > 0) {
    // A pointer without the attribute was checked out, and deployed, as a pointer.
    const listing = await gitInCopy("check-attr", "-z", "filter", "--", ...same.splice(0, PATHS_PER_COMMAND));
    for (const [, file = "", filter] of listing.matchAll(/([^\0]+)\0filter\0([^\0]*)\0/g)) {
      if (filter !== "lfs") continue;
      const { mode } = statSync(join(copy, file));
      await copyFile(join(root, file), join(copy, file), constants.COPYFILE_FICLONE);
      await chmod(join(copy, file), mode);
    }
  }
}

async function pointsAt(pointer: string, file: string): Promise<boolean> {
  const stat = lstatSync(pointer, { throwIfNoEntry: false });
  if (!stat?.isFile() || stat.size > MAX_POINTER_BYTES) return false;
  const [, id, size] = POINTER.exec(readFileSync(pointer, "latin1")) ?? [];
  if (!id || statOf(file)?.size !== Number(size)) return false;
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(file)) hash.update(chunk);
  return hash.digest("hex") === id;
}
