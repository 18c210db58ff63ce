// biome-ignore-all lint/suspicious/noControlCharactersInRegex: Ansible's lines open with colour codes
import { plainText } from "../text/plain.ts";
import { oneLine } from "../text/words.ts";

/** Of a line, what tells its kind. */
export const HEAD_BYTES = 400;

const KINDS = {
  result: /ok: |changed: |skipping: |included: /,
  blank: /\r?\n/,
  task: /TASK \[|RUNNING HANDLER \[/,
  play: /PLAY \[/,
  recap: /PLAY RECAP/,
  failure: /fatal: |failed: |ERROR!|\[ERROR\]/,
  // Ansible's own header, and how the texts of git, network devices and apt begin.
  diff: /--- \S|diff --git |@@ -\d|\[edit[ \]]|Building configuration|The following .*packages? |Calculating upgrade/,
  pause: /\[[^\n"\]]{1,200}\](?=(?:\x1b\[0m)?\r?\n)/,
};
export type Kind = keyof typeof KINDS | "other";

const NAMES = Object.keys(KINDS) as Kind[];
const CHOICES = Object.values(KINDS).map(({ source }) => `(${source})`);
const LINE_START = new RegExp(`(?:\\x1b\\[[\\d;]*m)*(?:${CHOICES.join("|")})`, "y");

/** What the line that starts at `at` is, in the output of Ansible's default callback. */
export function kindAt(text: string, at: number): Kind {
  LINE_START.lastIndex = at;
  const match = LINE_START.exec(text);
  return (match && NAMES.find((_, index) => match[index + 1])) ?? "other";
}

const AFTER_A_DIFF =
  /(?:\x1b\[[\d;]*m)*(?:(?:changed|ok|skipping|failed|fatal): \[|\[ERROR\]: |ERROR! |(?:TASK|RUNNING HANDLER|PLAY) .* \*{3})/y;

/** Stricter than `kindAt`, since a module's own diff can hold any text. */
export function endsDiffAt(text: string, at: number): boolean {
  AFTER_A_DIFF.lastIndex = at;
  return AFTER_A_DIFF.test(text);
}

/** Whether the line is the header that Ansible gives a diff, which no message is likely to hold. */
export function isDiffHeaderAt(text: string, at: number): boolean {
  return plainText(text.slice(at, at + HEAD_BYTES)).startsWith("--- before");
}

/** The name in a play's or a task's banner. `bytes` holds a byte a character. */
export function bannerNameAt(bytes: string, at: number): string {
  const [line = ""] = plainText(Buffer.from(bytes.slice(at, at + HEAD_BYTES), "latin1").toString()).split("\n", 1);
  return oneLine(/\[(.*?)(?:\] \**)?\s*$/.exec(line)?.[1] ?? "");
}
