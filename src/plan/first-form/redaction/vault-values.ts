// Which parts of a decrypted text that release took for secrets.
import { linesOf } from "../../../text/words.ts";
import { KIND } from "./finder.ts";

const MIN_LENGTH = 4;
const MIN_LENGTH_INSIDE_WORDS = 8;
/** Ports and counts, and the words that Ansible itself prints or that every playbook holds. */
const COMMON =
  /^(?:\d{1,5}|true|false|null|none|present|absent|latest|started|stopped|enabled|disabled|local|localhost|changed|failed|skipped|skipping|rescued|ignored|unreachable|fatal|item|name|task|play)$/i;
const TEMPLATE = /\{\{.*?\}\}|\{%.*?%\}/;
/** A bare YAML key, an INI section, or punctuation. */
const STRUCTURE = /^(?:(?:- )?[\w.-]+:|\[[\w.: -]+\]|[^\p{L}\p{N}]{1,7})$/u;
const AFTER_NAME = /^(?:export +|- +)?["']?[\w.-]{1,200}["']? *(?:=|: ) *(.+)$/;
const ASSIGNED_WORD = /(?<=\w=)(?:"[^"]*"|'[^']*'|\S+)/g;

/** Undefined for a value that is not redacted. */
export function vaultKindOf(value: string): number | undefined {
  if (value.length < MIN_LENGTH || COMMON.test(value)) return undefined;
  return value.length < MIN_LENGTH_INSIDE_WORDS ? KIND.vaultWord : KIND.vault;
}

/** A variable's value, line by line. What a template renders is not known, but the text around it is. */
export function secretsInValue(value: string): string[] {
  const lines = linesOf(value);
  return lines
    .filter((line) => lines.length === 1 || !STRUCTURE.test(line))
    .flatMap((line) => {
      const parts = line.split(TEMPLATE).map((part) => part.trim());
      return parts.length > 1 ? [line, ...parts.filter((part) => part.length >= MIN_LENGTH_INSIDE_WORDS)] : [line];
    });
}

/** A file of unknown format: each line, and what it seems to assign. */
export function secretsInFile(text: string): string[] {
  const unquoted = (value: string): string => value.replace(/[,;]$/, "").replace(/^(["'])(.*)\1$/, "$2");
  return secretsInValue(text).flatMap((line) => {
    const assigned = [...(AFTER_NAME.exec(line)?.slice(1) ?? []), ...(line.match(ASSIGNED_WORD) ?? [])];
    return [line, ...assigned.map(unquoted)];
  });
}
