// Which parts of a decrypted text are secrets. docs/security.md states these rules.
import { linesOf } from "../text/words.ts";
import { isCommonWord, isConfigWord, wordsOf } from "./common-words.ts";

const MIN_LENGTH = 4;
const MIN_LENGTH_INSIDE_WORDS = 8;
/** Ports and counts, and the words that Ansible itself prints or that every playbook holds. */
const NO_SECRET =
  /^(?:\d{1,5}|true|false|null|none|present|absent|latest|started|stopped|enabled|disabled|local|localhost|changed|failed|skipped|skipping|rescued|ignored|unreachable|fatal|item|name|task|play)$/i;
const TEMPLATE = /\{\{.*?\}\}|\{%.*?%\}/g;
/** With what stands before it, if that makes it a key, a lookup's name or something to compare with. */
const LITERAL = /([=!]= *|\w\[|(?:lookup|query)\()?(?:'((?:\\.|[^'\\])*)'|"((?:\\.|[^"\\])*)"|(\d{6,}))/g;
const ASSIGNED = /(?<=\w["']? ?(?:=|: ) ?)(?:"[^"]*"|'[^']*'|[^\s,;&}]+)|(?<=:\/\/[^\s:/@]{0,100}:)[^\s@]+(?=@)/g;
const ASSIGNMENT = /^(?:export +|- +)?["']?([\w.-]{1,200})["']? *(?:=|:(?= |$)) *(.*)$/;
const DIRECTIVE = /^([\w.-]{1,200})\s+(.*)$/;
/** Beside these, even a word such as `admin` is a secret. */
const TELLS_OF_A_SECRET = /(?<!proxy_|gi_)pass|secret|token\b|pwd?\b|pin\b|psk|cred|:[^\s/:]*@/i;

export const isWorthHiding = (value: string): boolean => value.length >= MIN_LENGTH && !NO_SECRET.test(value);
export const countsOnlyAsWord = (value: string): boolean => value.length < MIN_LENGTH_INSIDE_WORDS;

/** A variable's value. One of several lines is read as a file is. */
export function secretsInValue(value: string): string[] {
  const [line = "", ...more] = linesOf(value);
  if (more.length > 0) return secretsInFile(value);
  const expressions = line.match(TEMPLATE) ?? [];
  if (expressions.length === 0) return [line, ...partsOf(line)];
  // What a template renders is not known, but its literals and the text around it are.
  const literals = expressions.flatMap((expression) =>
    [...expression.matchAll(LITERAL)].flatMap(([, role, ...texts]) => (role ? [] : texts.join(""))),
  );
  const around = line.split(TEMPLATE).map((part) => part.trim());
  const mayBePassword = !expressions.every((expression) => /^.. .* ..$/.test(expression));
  return [
    ...(mayBePassword ? [line] : []),
    ...[...literals, ...around.filter((part) => !countsOnlyAsWord(part))].flatMap((part) => [part, ...partsOf(part)]),
  ];
}

/** What a playbook can take out of one line: JSON's values, what is assigned, a URL's password, and Base64's text. */
export function partsOf(line: string): string[] {
  const json = parsed(line);
  if (json !== undefined) return valuesIn(json, "");
  const decoded = /^[A-Za-z\d+/]{14,}={0,2}$/.test(line) ? Buffer.from(line, "base64").toString() : "";
  if (/^[\t\n\r -~]+$/.test(decoded)) return secretsInValue(decoded);
  const isTelling = TELLS_OF_A_SECRET.test(line);
  return (line.match(ASSIGNED) ?? []).map(unquoted).filter((part) => isTelling || !isPlumbing(part));
}

/** A file of any format. Its names, its structure and the values that any such file has are no secrets. */
export function secretsInFile(text: string): string[] {
  const json = parsed(text);
  if (json !== undefined) return valuesIn(json, "");
  const lines = linesOf(text);
  if (lines.length === 1) return secretsInValue(text);
  const isBare = (line: string): boolean => !settingIn(line) && !isStructure(line);
  // A key's lines can be joined, and wrapped anew.
  const blocks = lines
    .map((line) => (isBare(line) && !line.includes("{") ? line : ""))
    .join("\n")
    .split(/\n{2,}/);
  const ofLines = lines.flatMap((line) => {
    const setting = settingIn(line);
    return setting ? secretsUnder(...setting) : isStructure(line) ? [] : secretsInValue(line);
  });
  return [...ofLines, ...blocks.map((block) => block.trim()).filter((block) => block.includes("\n"))];
}

/** For a value that YAML's parser found in a file. Its line is judged too, by its name. */
export function secretsInParsed(value: string): string[] {
  return !/\s/.test(value) && isPlumbing(value, true) ? [] : secretsUnder("", value);
}

function parsed(text: string): object | undefined {
  try {
    return /^\s*[[{]/.test(text) ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

function valuesIn(item: unknown, name: string): string[] {
  if (typeof item !== "object" || item === null) return secretsUnder(name, String(item));
  return Object.entries(item).flatMap(([key, value]) => valuesIn(value, Array.isArray(item) ? name : key));
}

function secretsUnder(name: string, value: string): string[] {
  if (TELLS_OF_A_SECRET.test(`${name} ${value}`)) return secretsInValue(value);
  // Under a name such as `user` or `cluster`, any common word is a label.
  const isLabel = name !== "" && wordsOf(name).every(isConfigWord) && !/key|data|auth/i.test(name);
  return isPlumbing(value, isLabel) ? [] : secretsInValue(value);
}

/** A name and its value. The first half of a password with an `=` in it is no name. */
function settingIn(line: string): [name: string, value: string] | undefined {
  const assignment = ASSIGNMENT.exec(line);
  const [, name = "", value = ""] = assignment ?? DIRECTIVE.exec(line) ?? [];
  const words = wordsOf(name.replace(/(?<=[a-z]{2})(?=[A-Z][a-z])/g, " "));
  const isKnown =
    assignment || /[;{]$/.test(line)
      ? words.some((word) => word.length > 1 && isCommonWord(word))
      : words.every((word) => word.length > 1 && isConfigWord(word));
  const isName = words.every((word) => /^[a-z]+\d?$/.test(word)) && (isKnown || /^[A-Z]+(?:_[A-Z\d]+)+$/.test(name));
  return name && isName ? [name, unquoted(value.replace(/ *\{$/, ""))] : undefined;
}

function isStructure(line: string): boolean {
  if (/^(?:-----[A-Z\d ]+-----|\[[\w.: -]+\]|(?:- )?[\w.-]+:|[^\p{L}\p{N}]{0,7})$/u.test(line)) return true;
  return /^(?:[#;]|- )|[;{]$/.test(line) && !TELLS_OF_A_SECRET.test(line) && isPlumbing(line, /^[#;]/.test(line));
}

/** Such as `443 ssl`, `/etc/nginx/conf.d` or `http://127.0.0.1:8080`, but no other address and no long number. */
function isPlumbing(value: string, withEnglish = false): boolean {
  const rest = value.replace(/\b(?:127\.0\.0\.1|0\.0\.0\.0)\b/g, "");
  const words = wordsOf(rest);
  const isMostlySigns = words.filter((word) => word.length === 1).length > 3 || (words.length === 0 && rest.length > 7);
  if (isMostlySigns || /(?:\d{1,3}\.){3}\d/.test(rest) || rest.replace(/\D/g, "").length > 6) return false;
  return words.every((word) => isConfigWord(word) || (withEnglish && isCommonWord(word)));
}

const unquoted = (value: string): string => value.replace(/[,;]$/, "").replace(/^(["'])(.*)\1$/, "$2");
