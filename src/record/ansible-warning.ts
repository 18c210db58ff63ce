import type { Locate } from "../result/location.ts";
import { oneLine } from "../text/words.ts";

/** Since 2.19: the place, and then numbered lines of its source with a caret below them. */
const ORIGIN = /^Origin: (.+?):(\d+)(?::\d+)?\n+(?:(?: *\d+(?: .*)?| *\^.*)(?:\n|$))*/m;

/** One line, which ends with `Origin: file:line` if Ansible gave a place. */
export function warningLine(printed: string, locate: Locate): string {
  const [found, file, line] = ORIGIN.exec(`${printed}\n`) ?? [];
  if (!found || !file) return oneLine(printed);
  return oneLine(`${`${printed}\n`.replace(found, "")} Origin: ${locate(file)}:${line}`);
}
