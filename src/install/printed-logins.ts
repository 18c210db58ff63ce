import { credentialsIn } from "../secrets/names.ts";
import type { Redactor } from "../secrets/redactor.ts";
import { plainText } from "../text/plain.ts";

const LONGEST_LOGIN = 1200;

/**
 * An installer prints the URLs that it fails on, also a dependency's or a server's, which no input has. The function that
 * this returns learns the logins in a chunk of its output, and must get each chunk before the log does.
 */
export function loginLearner(redactor: Redactor): (chunk: Buffer) => void {
  let recent = "";
  return (chunk) => {
    // Ansible wraps a long URL.
    recent = recent.slice(-LONGEST_LOGIN) + plainText(chunk.toString()).replace(/\r?\n/g, "");
    for (const secret of credentialsIn(recent)) redactor.addLikelySecret(secret);
  };
}
