import { parseTyped } from "../ansible/typed-words.ts";
import { readText, resolvePath, statOf } from "../inputs/paths.ts";

const NAMES_PASSWORD = /^--(?:vault-id|\w+-pass(?:word)?-file)$/;

/** The passwords in the files that Ansible's `words` name. A script or a pipe is left for Ansible alone to read. */
export function passwordsNamedIn(words: string[], directory: string): string[] {
  // A file that is named after `--` counts too, since redacting too much does no harm.
  const { options } = parseTyped(words.filter((word) => word !== "--"));
  return options.flatMap(({ name, value = "" }) => {
    if (!NAMES_PASSWORD.test(name)) return [];
    const path = resolvePath(directory, name === "--vault-id" ? value.replace(/^[^@]*@/, "") : value);
    const stat = statOf(path);
    try {
      return stat?.isFile() && !(stat.mode & 0o111) ? readText(path) : [];
    } catch {
      return []; // Ansible reports a file that cannot be read.
    }
  });
}
