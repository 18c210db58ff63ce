// Checks an earlier commit out in the private folder. The work tree and the index stay as they are.
import { existsSync, lstatSync, mkdirSync, rmSync, statfsSync, symlinkSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { type Git, GitFailed, gitAt, type RunCommand } from "../github/git.ts";
import { checkoutRootOf, isCheckout, readIndex } from "../github/tracked-files.ts";
import { realPathOf } from "../inputs/paths.ts";
import type { Services } from "../services/services.ts";
import { messageOf } from "../text/words.ts";
import { commitOf } from "./git-ref.ts";
import { fillLfsFiles, WITHOUT_LFS } from "./lfs-files.ts";
import { standInForNewPlaybooks } from "./new-playbooks.ts";

/** The runs that read the source write to the same disk. */
const SPARE_BYTES = 16 * 1024 * 1024;
/** A split index would put a part of the copy's index in the repository. */
const COPY_SETTINGS = [...WITHOUT_LFS, "core.splitIndex=false", "index.sparse=false"];
const OF_VARIABLES = /(?:^|\/)(?:group_vars|host_vars)(?:\/|$)/;
const INSTALLED = /^(.*)\/meta\/\.galaxy_install_info$|^((?:.*\/)?ansible_collections\/\w+\/\w+)\/MANIFEST\.json$/s;

/** Its message is a clause that says why there is nothing to compare with. */
export class NoBaseline extends Error {}

export interface OldCommit {
  id: string;
  checkout: string;
  copy: string;
  /** What Git tracks in the copy, as `trackedFiles` gives it for the work tree. */
  files: string[];
  /** Real paths of what Git ignores in the work tree, and of what Galaxy has installed there. */
  ignored: string[];
}

/** Throws `NoBaseline`. */
export async function checkOut(
  ref: string,
  inCi: boolean,
  { project, tools, clock }: Pick<Services, "project" | "tools" | "clock">,
): Promise<OldCommit> {
  const checkout = checkoutRootOf(project.settings.directory);
  if (!checkout) throw new NoBaseline("the playbooks are not in a Git checkout");
  // A template can use the name of its folder.
  const copy = join(realPathOf(tools.folder.files), "old", basename(checkout));
  const id = await commitOf(gitAt(tools.run, checkout), ref, inCi).catch((error) => {
    throw error instanceof GitFailed ? new NoBaseline(error.message) : error;
  });
  try {
    const listed = await copyCommit(tools.run, id, checkout, copy, `${copy}.index`);
    const { bavail, bsize } = statfsSync(copy);
    if (bavail * bsize < SPARE_BYTES) throw new Error("too little space is left on its disk");
    const old = { id, checkout, copy, ...listed };
    standInForNewPlaybooks(old, project.settings);
    return old;
  } catch (error) {
    removeCopy(copy);
    if (clock.signal.aborted) throw error;
    throw new NoBaseline(`${ref} could not be copied to the temporary folder: ${messageOf(error)}`);
  }
}

export function removeCopy(copy: string): void {
  for (const path of [copy, `${copy}.index`]) rmSync(path, { recursive: true, force: true });
}

async function copyCommit(
  run: RunCommand,
  id: string,
  root: string,
  copy: string,
  index: string,
): Promise<Pick<OldCommit, "files" | "ignored">> {
  const [git, gitInCopy] = [gitAt(run, root), gitAt(run, root, { folder: copy, index, settings: COPY_SETTINGS })];
  mkdirSync(copy, { recursive: true });
  rmSync(index, { force: true });
  // Unlike checkout-index, this keeps to the sparse patterns, and fetches all that a blobless clone lacks at once.
  await gitInCopy("read-tree", "--reset", "-u", "--no-recurse-submodules", id);
  const { files, submodules } = await readIndex(gitInCopy, copy);
  await fillLfsFiles(gitInCopy, files, root, copy);
  const ignored = await linkIgnored(git, root, copy);
  for (const [path, commit] of submodules) {
    const inner = join(root, path);
    if (isCheckout(inner)) {
      const listed = await copyCommit(
        run,
        await commitOf(gitAt(run, inner), commit, false),
        inner,
        join(copy, path),
        index,
      );
      for (const file of listed.files) files.push(`${path}/${file}`);
      for (const each of listed.ignored) ignored.push(each);
    } else if (!(await readIndex(git, root)).submodules.has(path)) {
      throw new Error(`its submodule ${path} is no longer in the checkout`);
    }
  }
  return { files, ignored };
}

/** The old playbooks need installed roles and password files too. Variables that are missing simply differ. */
async function linkIgnored(git: Git, root: string, copy: string): Promise<string[]> {
  const untracked = async (...flags: string[]): Promise<string[]> =>
    (await git("ls-files", "-z", "--others", "--exclude-standard", ...flags)).split("\0").filter(Boolean);
  const installed = (await untracked()).flatMap((file) => INSTALLED.exec(file)?.slice(1).find(Boolean) ?? []);
  for (const path of installed) mkdirSync(dirname(join(copy, path)), { recursive: true });
  const paths = [...installed, ...(await untracked("--ignored", "--directory"))].map((path) => path.replace(/\/$/, ""));
  for (const path of paths.filter((each) => !OF_VARIABLES.test(each) && !/(?:^|\/)__pycache__(?:\/|$)/.test(each)))
    linkInto(copy, root, path);
  return paths.map((path) => join(root, path));
}

/** For rendering, where both commits are to get the same secrets. */
export function linkIgnoredVariables({ checkout, copy, ignored }: OldCommit): void {
  for (const path of ignored.map((each) => relative(checkout, each)))
    if (OF_VARIABLES.test(path)) linkInto(copy, checkout, path);
}

function linkInto(copy: string, root: string, path: string): void {
  const link = join(copy, path);
  // Never through a link, which could lead out of the copy.
  const hasFolder = existsSync(dirname(link)) && realPathOf(dirname(link)) === dirname(link);
  if (hasFolder && !lstatSync(link, { throwIfNoEntry: false })) symlinkSync(join(root, path), link);
}
