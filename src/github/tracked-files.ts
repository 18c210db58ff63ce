import { isUtf8 } from "node:buffer";
import { existsSync, lstatSync, realpathSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { type Git, gitAt, type RunCommand, undefinedIfGitFailed } from "./git.ts";

const ESCAPES: Record<string, string> = { a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v" };

export interface TrackedFiles {
  /** A real path. */
  root: string;
  /** From `root`, with those of submodules. Null if Git cannot say. */
  files: string[] | null;
}

/** Of the checkout that holds `directory`. If there is none, `root` is the workspace, or `directory` if that is outside it. */
export async function trackedFiles(run: RunCommand, directory: string, workspace: string): Promise<TrackedFiles> {
  const [start, root] = [realpathSync(directory), checkoutRootOf(directory)];
  const files = root ? await filesOf(run, root).catch(undefinedIfGitFailed) : undefined;
  // A repository further up, such as one of dotfiles, may know nothing of this folder.
  if (root && files?.some((file) => join(root, file).startsWith(join(start, "/")))) return { root, files };
  const top = realpathSync(workspace);
  return { root: relative(top, start).split("/")[0] === ".." ? start : top, files: null };
}

export function checkoutRootOf(directory: string): string | undefined {
  const folder = realpathSync(directory);
  if (isCheckout(folder)) return folder;
  return folder === "/" ? undefined : checkoutRootOf(dirname(folder));
}

export const isCheckout = (folder: string): boolean => existsSync(join(folder, ".git"));

async function filesOf(run: RunCommand, root: string): Promise<string[]> {
  const { files, submodules } = await readIndex(gitAt(run, root), root);
  for (const path of submodules.keys()) {
    if (!isCheckout(join(root, path))) continue;
    for (const file of await filesOf(run, join(root, path))) files.push(`${path}/${file}`);
  }
  return files;
}

/** Its files, and its submodules' commits, less those that a sparse checkout leaves out of `folder`. */
export async function readIndex(
  git: Git,
  folder: string,
): Promise<{ files: string[]; submodules: Map<string, string> }> {
  const [files, submodules] = [new Set<string>(), new Map<string, string>()];
  const listing = await git("ls-files", "-t", "--stage");
  for (const [, tag, mode, id = "", name = ""] of listing.matchAll(/^(\S) (\d+) (\w+) \d\t(.*)$/gm)) {
    const path = unquoted(name);
    if (tag === "S" && !lstatSync(join(folder, path), { throwIfNoEntry: false })) continue;
    if (mode === "160000") submodules.set(path, id);
    else files.add(path);
  }
  return { files: [...files], submodules };
}

/** Unlike `-z`, Git's quoting gets bytes that are not UTF-8 here. They become lone surrogates, as in Python's file names. */
function unquoted(name: string): string {
  if (!name.startsWith('"')) return name;
  const text = name
    .slice(1, -1)
    .replace(/\\(?:([0-7]{3})|(.))/g, (_, octal, letter) =>
      octal ? String.fromCharCode(Number.parseInt(octal, 8)) : (ESCAPES[letter] ?? letter),
    );
  const bytes = Buffer.from(text, "latin1");
  if (isUtf8(bytes)) return bytes.toString();
  return text.replace(/[\x80-\xff]/g, (byte) => String.fromCharCode(0xdc00 + byte.charCodeAt(0)));
}
