import { contentOfFile } from "./paths.ts";
import { InputProblem } from "./problem.ts";

const ENTRY = /(?<=^|\s)(?:@[\w-]+[ \t]+)?\S+[ \t]+(?:ssh|ecdsa|sk|rsa)-\S+[ \t]+AAAA[A-Za-z0-9+/=]+/gm;
const KEYSCAN_BANNER = /# \S+:\d+ SSH-\S+/g;

/** One entry on each line, also when `echo $(ssh-keyscan ...)` has run them together. */
export function readKnownHosts(text: string, directory: string): string {
  const content = (contentOfFile(text, directory) ?? text).replace(/\\[rn]/g, "\n");
  const entries = content
    .replace(KEYSCAN_BANNER, "")
    .replace(/(^|\s)#.*/g, "$1")
    .match(ENTRY);
  if (!entries) {
    throw new InputProblem(
      "it is neither the path of a file with host keys nor lines like `host ssh-ed25519 AAAA...`, as ssh-keyscan prints them.",
    );
  }
  return `${entries.join("\n")}\n`;
}
