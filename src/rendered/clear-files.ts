// Which files Git shows in the clear. A text from any other could be a secret.
import { askGit, type Git } from "../github/git.ts";

const ENCRYPTED = /^\$ANSIBLE_VAULT|ENC\[AES256_GCM/m;

async function listed(git: Git, ...args: string[]): Promise<string[]> {
  return (await git(...args)).split("\0").filter(Boolean);
}

export const changedSince = (git: Git, commit: string): Promise<string[]> =>
  listed(git, "diff", "--name-only", "--no-renames", "--no-ext-diff", "-z", commit, "--");

/**
 * Of the tracked files, those that are not as Git holds them: through a filter, as with git-crypt, or decrypted in place.
 * With `distrustsEdits` any other edit counts too, since an earlier step could have written a secret there.
 */
export async function unclearFiles(git: Git, root: string, distrustsEdits: boolean): Promise<Set<string>> {
  const filtered = await listed(git, "--no-literal-pathspecs", "ls-files", "-z", ".", ":(exclude,attr:!filter)");
  const wasEncrypted = (file: string): boolean => ENCRYPTED.test(askGit(root, "show", `HEAD:${file}`) ?? "");
  const edited = (await changedSince(git, "HEAD")).filter((file) => distrustsEdits || wasEncrypted(file));
  return new Set([...filtered, ...edited]);
}
