import { InputProblem } from "./problem.ts";
import { assignmentsIn } from "./variables-word.ts";

const EXTRA_VARS_OPTION = /^(?:-[bCDv]*e|--extra(?:-(?:v(?:a(?:rs?)?)?)?)?)$/;
const EXTRA_VARS_PREFIX = /^(?:-[bCDv]*e=?|--extra[a-z-]*=)/;
const SSH_ARGUMENTS = /^--s(?:sh|cp|ftp)-\w+-args/;
/** Up to the first space outside double quotes. */
const DOUBLE_QUOTING = /(?:"(?:\\.|[^"\\])*"|[^\s"])*(?=\s|$)/sy;
const BETWEEN_WORDS = /(?:\s|\\(?=\n|$)|#.*)*/y;
const CLOSERS: Record<string, string> = { "{": "}", "[": "]" };

/**
 * Splits arguments much as a shell would, with nothing expanded. It differs where Ansible reads a word a second time,
 * as it does extra variables: their quotes and backslashes are left for Ansible, and bare JSON is kept whole.
 */
export function splitWords(text: string): string[] {
  const scanner = new Scanner(text);
  const words: string[] = [];
  while (scanner.findWord()) words.push(scanner.word(words.at(-1) ?? ""));
  return words;
}

class Scanner {
  readonly #text: string;
  #at = 0;

  constructor(text: string) {
    this.#text = text;
  }

  findWord(): boolean {
    BETWEEN_WORDS.lastIndex = this.#at;
    this.#at += BETWEEN_WORDS.exec(this.#text)?.[0].length ?? 0;
    return this.#at < this.#text.length;
  }

  word(previous: string): string {
    const start = this.#text.slice(this.#at, this.#at + 20);
    const prefix = EXTRA_VARS_OPTION.test(previous) ? "" : EXTRA_VARS_PREFIX.exec(start)?.[0];
    if (prefix === undefined) {
      const isForSsh = SSH_ARGUMENTS.test(start) || (SSH_ARGUMENTS.test(previous) && !previous.includes("="));
      return this.#rest("", (quoted) => unquote(quoted, isForSsh));
    }
    this.#at += prefix.length;
    return prefix + (this.#doubleQuotedVariables() ?? this.#variables());
  }

  /** The reading in which only double quotes group, as in dawidd6's action, if that gives Ansible what was meant. */
  #doubleQuotedVariables(): string | undefined {
    DOUBLE_QUOTING.lastIndex = this.#at;
    const whole = DOUBLE_QUOTING.exec(this.#text)?.[0] ?? "";
    // A backslash before a line break joins the lines, unless it ends a Windows path.
    const next = this.#text.charAt(this.#at + whole.length);
    const joins = (next === "\n" && /^[^\\]*\\$/.test(whole)) || (/^\n?$/.test(next) && whole.endsWith('"\\'));
    const typed = joins ? whole.slice(0, -1) : whole;
    const word = typed.replace(/"(?:\\.|[^"\\])*"/gs, (quoted) => unquote(quoted.replace(/\\?\n/g, " "), true));
    const holdsJson = /^[^"]*='(?!"(?:\\.|[^"\\])*"'$).*"/s.test(typed);
    const isMeant = word.startsWith("@") ? !word.startsWith("@'") : !holdsJson && assignmentsIn(word)?.length === 1;
    if (!isMeant) return undefined;
    this.#at += typed.length;
    return word;
  }

  #variables(): string {
    const opening = this.#text.charAt(this.#at) in CLOSERS ? this.#bracketed() : "";
    // A word that opens with a quote is written for a shell, whose quotes all go.
    const isForShell = this.#atQuote();
    let isFirst = true;
    return this.#rest(opening, (quoted, before) => {
      const isValue = /^[^@]+=/.test(before) && (quoted.startsWith("'") || (isFirst && before.endsWith("=")));
      isFirst = false;
      return isValue && !isForShell ? quoted : unquote(quoted, true);
    });
  }

  #rest(opening: string, readQuoted: (quoted: string, before: string) => string): string {
    let word = opening;
    while (!this.#atWordEnd()) {
      if (this.#atQuote() && !this.#atApostrophe(word)) word += readQuoted(this.#quoted(), word);
      else word += this.#text.startsWith("{{", this.#at) ? this.#bracketed() : this.#plain();
    }
    return word;
  }

  /** As in `-u o'brien`. */
  #atApostrophe(before: string): boolean {
    return (
      /^[^-=][^=]*$|^--[\w-]+=\w+$/.test(before) &&
      /\w$/.test(before) &&
      /^'[^\s']*(?:\s|$)/.test(this.#text.slice(this.#at, this.#at + 200))
    );
  }

  #atQuote(): boolean {
    return /['"]/.test(this.#text.charAt(this.#at));
  }

  #atWordEnd(): boolean {
    return /^(?:$|\s|\\$|\\\n)/.test(this.#text.slice(this.#at, this.#at + 2));
  }

  #plain(): string {
    if (this.#text.startsWith("<(", this.#at)) {
      throw this.#problem(
        "<(...) needs a shell, and none runs",
        "Write the file in an earlier step, or use the matching input.",
      );
    }
    return this.#text.charAt(this.#at++);
  }

  /** With its quotes. Lines join with a space. */
  #quoted(): string {
    const quote = this.#text.charAt(this.#at);
    let end = this.#at + 1;
    while (end < this.#text.length && this.#text[end] !== quote) {
      end += quote === '"' && this.#text[end] === "\\" ? 2 : 1;
    }
    if (end >= this.#text.length) {
      throw this.#problem(
        `a ${quote} quote is never closed`,
        "Close it, or pass values that hold quotes in extra_vars.",
      );
    }
    const quoted = this.#text.slice(this.#at, end + 1);
    this.#at = end + 1;
    return quoted.replace(/\\?\n/g, " ");
  }

  #bracketed(): string {
    const began = this.#at;
    const open: string[] = [];
    let text = "";
    do {
      const next = this.#text.charAt(this.#at);
      if (next === "") {
        this.#at = began;
        throw this.#problem("a bracket is never closed", "Close it, or pass the mapping in extra_vars.");
      }
      if (this.#atQuote()) {
        text += this.#quoted();
        continue;
      }
      if (next === open.at(-1)) open.pop();
      else if (CLOSERS[next]) open.push(CLOSERS[next]);
      text += next === "\n" ? " " : next;
      this.#at++;
    } while (open.length > 0);
    return text;
  }

  /** Gives a line number and not the text, which may hold a secret. */
  #problem(what: string, fix: string): InputProblem {
    return new InputProblem(`on line ${this.#text.slice(0, this.#at).split("\n").length}, ${what}. ${fix}`);
  }
}

/** `forAnsible`: it will undo a doubled backslash itself. */
function unquote(quoted: string, forAnsible: boolean): string {
  const inner = quoted.slice(1, -1);
  if (quoted.startsWith("'")) return inner;
  return inner.replace(/\\(["\\])/g, (pair, character) => (forAnsible && character === "\\" ? pair : character));
}
