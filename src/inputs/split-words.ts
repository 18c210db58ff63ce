import { InputProblem } from "./problem.ts";

const EXTRA_VARS_OPTION = /^(?:-e|--extra(?:-(?:v(?:a(?:rs?)?)?)?)?)$/;
const EXTRA_VARS_PREFIX = /^(?:-e=?|--extra[a-z-]*=)/;
const BETWEEN_WORDS = /(?:\s|\\(?=\n|$)|#.*)*/y;
const CLOSERS: Record<string, string> = { "{": "}", "[": "]" };

/**
 * Splits arguments much as a shell would, with nothing expanded. It differs in what people mean by extra
 * variables: Ansible splits `a="x y"` a second time, so those quotes stay, and bare JSON is kept whole.
 */
export function splitWords(text: string): string[] {
  const scanner = new Scanner(text);
  const words: string[] = [];
  while (scanner.findWord()) words.push(scanner.word(EXTRA_VARS_OPTION.test(words.at(-1) ?? "")));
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

  word(followsExtraVars: boolean): string {
    const prefix = followsExtraVars ? "" : EXTRA_VARS_PREFIX.exec(this.#text.slice(this.#at, this.#at + 20))?.[0];
    const isVariables = prefix !== undefined;
    this.#at += prefix?.length ?? 0;
    let word = isVariables && this.#text.charAt(this.#at) in CLOSERS ? this.#bracketed() : "";
    let mayBeValue = isVariables;
    while (!this.#atWordEnd()) {
      if (!this.#atQuote()) {
        word += this.#text.startsWith("{{", this.#at) ? this.#bracketed() : this.#plain();
        continue;
      }
      word += mayBeValue && /^[^@]+=$/.test(word) ? this.#quoted() : unquote(this.#quoted());
      mayBeValue = false;
    }
    return (prefix ?? "") + word;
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

function unquote(quoted: string): string {
  const inner = quoted.slice(1, -1);
  return quoted.startsWith('"') ? inner.replace(/\\(["\\])/g, "$1") : inner;
}
