import { layersOf } from "./escapes.ts";
import { Finder } from "./finder.ts";
import { followsEscape, lettersIn } from "./letters.ts";
import { countsOnlyAsWord, isWorthHiding, partsOf, secretsInValue } from "./parts.ts";
import { joinOverlapping, MASK_TEXT, mask, type Range } from "./ranges.ts";
import type { OldSecret } from "./rotation.ts";
import { heldBackOnce, type RedactingFilter, redactingFilter, type StreamSearch } from "./stream.ts";

/** In bytes, how far a search must see in each direction to be sure of a position. */
const SIGHT = 1024;
/** A longer old line could not be seen whole. */
const MAX_OLD_LINE = 200;
/** Since 2.22 Ansible masks what it knows itself, which can cut one of our secrets in two. The whole word goes with it. */
const ANSIBLES_MASK = "$REDACTED$";
const WORD_AROUND = /[\w~!#$%^*.-]/;
const LONG_BASE64 = /(?<![A-Za-z\d+/])[A-Za-z\d+/]{200,}=*/g;
const HELD_BACK =
  "The rest of Ansible's output is held back, because it may hold a secret that the action could not learn. " +
  "A decrypted text over 1 MB causes this. To see the output anyway, set redact_vault: false.";

/** Replaces known secrets with `***`. Secrets that overlap become one mask, so no part of either is left. */
export class Redactor {
  /** Called before each search, to add the secrets that have become known since the last. */
  refresh: () => void = () => {};
  readonly #all = new Finder();
  /** Only the secrets that the step was given. */
  readonly #given = new Finder();
  readonly #givenTexts: string[] = [];
  readonly #vaultValues = new Set<string>();
  readonly #hostNames = new Set<string>();
  readonly #likely = new Set<string>();
  readonly #renderedNames = new Set<string>();
  #knowsVaultFiles = false;
  #hidesLongBase64 = false;
  #hasMissedSecrets = false;

  /** Ansible decrypted something that is not known here, so no text from a host can be vouched for. */
  get hasMissedSecrets(): boolean {
    this.refresh();
    return this.#hasMissedSecrets;
  }

  get knowsVaultValues(): boolean {
    this.refresh();
    return this.#vaultValues.size > 0 || this.#knowsVaultFiles || this.#hasMissedSecrets || !this.#all.oldLines.isEmpty;
  }

  add(secret: string): void {
    if (secret === "") return;
    this.#givenTexts.push(secret);
    for (const finder of [this.#all, this.#given]) {
      finder.add(secret);
      for (const part of partsOf(secret).filter(isWorthHiding)) finder.add(part, countsOnlyAsWord(part));
    }
  }

  addVaultValue(value: string): void {
    if (!isWorthHiding(value) || this.#vaultValues.has(value)) return;
    this.#vaultValues.add(value);
    this.#all.add(value, countsOnlyAsWord(value));
  }

  /** A whole file, as `slurp` would return it. */
  addVaultFile(content: Buffer): void {
    this.#knowsVaultFiles = true;
    this.#all.addEncoded(content);
  }

  /** One that is too large to learn. Any long run of Base64 could be its content. */
  addLargeBinary(): void {
    this.#knowsVaultFiles = this.#hidesLongBase64 = true;
  }

  /** A guess, so like a vault's value it is taken out of free text only. */
  addLikelySecret(value: string): void {
    if (this.#likely.has(value)) return;
    this.#likely.add(value);
    for (const part of secretsInValue(value).filter(isWorthHiding)) this.#all.add(part, countsOnlyAsWord(part));
  }

  noteMissedSecret(): void {
    this.#hasMissedSecrets = true;
    for (const name of this.#renderedNames) this.addLikelySecret(name);
  }

  /** Of a task or a play whose name has a template. It is hidden whole once a secret is missed. */
  noteRenderedName(name: string): void {
    if (this.hasMissedSecrets) this.addLikelySecret(name);
    else this.#renderedNames.add(name);
  }

  addOldSecret(old: Omit<OldSecret, "at">): void {
    const isUnfit = lettersIn(old.value) === "" || (old.before + old.value + old.after).length > MAX_OLD_LINE;
    if (isUnfit) this.addVaultValue(old.value.trim());
    else this.#all.oldLines.add(old);
  }

  /** Only a whole secret that the step was given is taken out of a host's name. */
  addHostName(name: string): void {
    this.#hostNames.add(name);
  }

  /** For free text. */
  text(text: string): string {
    if (this.#isIdle() && !text.includes(ANSIBLES_MASK)) return text;
    return replaced(text, (data) => this.#find(data));
  }

  /** The parts that `text` would hide. */
  secretsIn(text: string): string[] {
    const data = Buffer.from(text);
    return joinOverlapping(this.#find(data)).map((range) => data.toString("utf8", ...range));
  }

  /** For a value that the playbook exports, which a vault's values must leave whole. */
  value(text: string): string {
    return this.#given.isEmpty ? text : replaced(text, (data) => this.#given.find(data));
  }

  /** For a name, such as a host's or a file's, which a likeness to part of a secret must leave whole too. */
  data(text: string): string {
    const redacted = this.value(text);
    if (redacted === text) return text;
    const forms = [...layersOf(Buffer.from(text))].map(({ data }) => data.toString());
    return this.#givenTexts.some((secret) => forms.some((form) => form.includes(secret))) ? redacted : text;
  }

  /** Redacts text that was cut elsewhere. The last bit of a secret cannot be recognised, so the cut edge is dropped. */
  fragment(text: string, cutEdge: "start" | "end"): string {
    if (this.#isIdle()) return text;
    const data = Buffer.from(text);
    const width = Math.min(Math.max(32, this.#all.short.reach), data.length);
    const edge: Range = cutEdge === "start" ? [0, width] : [data.length - width, data.length];
    const masked = mask(data, joinOverlapping([edge, ...this.#find(data)])).toString();
    return cutEdge === "start" ? masked.slice(MASK_TEXT.length) : masked.slice(0, -MASK_TEXT.length);
  }

  /** Holds back the last lines until more come, or the writer pauses. Once a secret is missed, nothing more passes. */
  stream(): RedactingFilter {
    const find = (data: Buffer): Range[] => this.#find(data);
    const filter = redactingFilter(inSight(find), SIGHT, () => this.#isIdle());
    return heldBackOnce(() => this.hasMissedSecrets, filter, HELD_BACK);
  }

  /** For text whose colours have been removed since it was redacted. A colour code can hide only a short secret. */
  streamOfShortSecrets(): RedactingFilter {
    const { short } = this.#all;
    const find = (data: Buffer): Range[] => this.#outsideHostNames(data, short.find(data));
    return redactingFilter(inSight(find), SIGHT, () => short.isEmpty);
  }

  #isIdle(): boolean {
    this.refresh();
    return this.#all.isEmpty && !this.#hidesLongBase64;
  }

  #find(data: Buffer): Range[] {
    const encoded = this.#hidesLongBase64 ? longBase64In(data) : [];
    return [...this.#outsideHostNames(data, this.#all.find(data)), ...encoded, ...maskedByAnsible(data)];
  }

  #outsideHostNames(data: Buffer, ranges: Range[]): Range[] {
    if (this.#hostNames.size === 0) return ranges;
    return ranges.filter(([start, end]) => {
      const before = data.toString("latin1", Math.max(0, start - 100), start);
      const head = /(?:\[[\d;]*m|\\[nt]|^|[^\w.-])([\w.-]*)$/.exec(before)?.[1] ?? "";
      const tail = /^[\w.-]*/.exec(data.toString("latin1", end, end + 100))?.[0] ?? "";
      const word = `${head}${data.toString("utf8", start, end)}${tail}`.replace(/\.$/, "");
      return !this.#hostNames.has(word) || this.data(word) !== word;
    });
  }
}

function replaced(text: string, find: (data: Buffer) => Range[]): string {
  const data = Buffer.from(text);
  const ranges = find(data);
  return ranges.length === 0 ? text : mask(data, joinOverlapping(ranges)).toString();
}

/** Decides whole lines where it can. Small chunks wait for more, since each search reads the context again. */
function inSight(find: (data: Buffer) => Range[]): StreamSearch {
  return (data, from, goesOn) => {
    if (goesOn && data.length - from < 3 * SIGHT) return { ranges: [], undecidedFrom: from };
    const ranges = find(data).flatMap(([start, end]): Range[] => (end > from ? [[Math.max(start, from), end]] : []));
    if (!goesOn) return { ranges, undecidedFrom: data.length };
    const sure = data.length - SIGHT;
    const lineStart = data.subarray(sure - SIGHT, sure).lastIndexOf(0x0a) + 1;
    return { ranges, undecidedFrom: lineStart > 0 ? sure - SIGHT + lineStart : sure };
  };
}

function longBase64In(data: Buffer): Range[] {
  return [...data.toString("latin1").matchAll(LONG_BASE64)].map(({ 0: run, index }) => [index, index + run.length]);
}

function maskedByAnsible(data: Buffer): Range[] {
  const ranges: Range[] = [];
  const isInWord = (at: number): boolean => WORD_AROUND.test(String.fromCharCode(data[at] ?? 0));
  for (let at = data.indexOf(ANSIBLES_MASK); at >= 0; at = data.indexOf(ANSIBLES_MASK, ranges.at(-1)?.[1])) {
    let [start, end] = [at, at];
    while (isInWord(start - 1) && !followsEscape(data, start)) start--;
    while (isInWord(end)) end++;
    // A diff keeps its sign.
    ranges.push([data[start] === 0x2d ? start + 1 : start, end]);
  }
  return ranges;
}
