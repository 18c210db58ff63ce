// A record is a series of numbered versions. A store can hide the newest, but it never gives one number out twice. So a
// writer that takes the number after the one that it read has shown that it read the newest.
import { randomUUID } from "node:crypto";
import type { Clock } from "../services/services.ts";
import { messageOf } from "../text/words.ts";
import { addUnfinishedFrom } from "./environments.ts";
import {
  type Contents,
  emptyContents,
  entriesIn,
  forgetWhatWasApplied,
  OutdatedRecord,
  parsed,
  textOf,
} from "./record.ts";
import type { RecordStore } from "./record-store.ts";

/** In seconds, for a version whose number is taken and that cannot be found yet. */
const WAITS = [1, 2, 4];
/** Each try is lost to another writer or to a late version, so this allows for many shards at once. */
const MAX_TRIES = 600;
/** A version that has not shown up by then never will. */
const LATEST_MS = 3600_000;
/** Starts the name of an entry from a "blind" writer: one that could not read the record, and so has no number. */
const BLIND = "blind-";

/** Of one length, so that no name is the start of another. */
const nameOf = (number: number): string => String(number).padStart(15, "0");

export interface Version {
  number: number;
  text: string;
  /** Why it says nothing of what was applied; else empty. */
  whyNoBaseline: string;
}

/** The store cannot be read, so there may be a record that nothing is known of. */
export class Unreadable extends Error {}

export class RecordVersions {
  readonly #store: RecordStore;
  readonly #clock: Clock;
  /** Kept here, since the store may not show it yet. */
  #lastWritten: Version | undefined;

  constructor(store: RecordStore, clock: Clock) {
    this.#store = store;
    this.#clock = clock;
  }

  /** Throws `Unreadable`. */
  async read(): Promise<Version> {
    const newest = await this.#newest("0");
    let { contents, whyNoBaseline } = opened(newest?.text);
    const blind = await this.#newest(BLIND);
    if (blind && blind.name > contents.blind) {
      forgetWhatWasApplied(entriesIn(contents));
      addUnfinishedFrom(opened(blind.text).contents, contents);
      [contents.blind, whyNoBaseline] = [
        blind.name,
        "an apply has run since the record was made, and could not read it",
      ];
    }
    for (const [number, time] of contents.unread.splice(0)) {
      const late = await this.#newest(nameOf(number));
      const other = late && opened(late.text).contents;
      if (other) addUnfinishedFrom(other, contents);
      contents.unread.push(
        ...(other?.unread ?? (Date.now() - time < LATEST_MS ? [[number, time] as [number, number]] : [])),
      );
    }
    return { number: Number(newest?.name ?? 0), text: textOf(contents), whyNoBaseline };
  }

  /** Makes the change to the newest version, and again if another writer came first. Throws unless it has been stored. */
  async update(change: (contents: Contents, whyNoBaseline: string) => void): Promise<void> {
    let base = this.#lastWritten ?? (await this.read());
    for (let tries = 0, stuck = 0; tries < MAX_TRIES; tries++) {
      const contents = parsed(base.text);
      change(contents, base.whyNoBaseline);
      // The first write is made even if it changes nothing: taking the number proves that `base` was the newest.
      if (base === this.#lastWritten && textOf(contents) === base.text) return;
      if (await this.#put(base.number + 1, contents)) return;
      const newest = await this.read();
      if (newest.number > base.number) [base, stuck] = [newest, 0];
      else base = await this.#waitOrSkip(base, stuck++);
    }
    throw new Error("other jobs kept writing it");
  }

  /** For a writer that cannot read. The next reader then believes nothing that was applied before. */
  async writeBlind(contents: Contents): Promise<boolean> {
    return this.#store.put(`${BLIND}${nameOf(Date.now())}`, textOf(contents));
  }

  async #put(number: number, contents: Contents): Promise<boolean> {
    const [name, text] = [nameOf(number), textOf(contents)];
    if (!(await this.#store.put(name, text))) return false;
    // A cache that accepts one name twice only pretends to store.
    if (!this.#lastWritten && (await this.#store.put(name, text)))
      throw new Error("the cache does not keep what it is given");
    this.#lastWritten = { number, text, whyNoBaseline: "" };
    // A writer that cannot find this version learns that it holds debts by failing to take this name.
    if (contents.unread.length > 0 || entriesIn(contents).some(({ debts }) => debts.length > 0))
      await this.#store.put(`owing-${name}`, "");
    return true;
  }

  /** The next number was refused, and no version with it can be found: it is late, or its writer was killed. */
  async #waitOrSkip(base: Version, stuck: number): Promise<Version> {
    // A name that nobody has tells a taken number from a job that may not write at all.
    if (stuck === 0 && !(await this.#store.put(`trial-${randomUUID()}`, "")))
      throw new Error(this.#store.refusal ?? "the cache refuses this job's writes");
    if (stuck < WAITS.length) return this.#clock.sleep(WAITS[stuck] ?? 0).then(() => base);
    const [number, contents] = [base.number + 1, parsed(base.text)];
    forgetWhatWasApplied(entriesIn(contents));
    // Each version holds the debts of those before it.
    contents.unread = contents.unread.filter(([each]) => each !== base.number);
    if (!(await this.#store.put(`owing-${nameOf(number)}`, ""))) contents.unread.push([number, Date.now()]);
    return { number, text: textOf(contents), whyNoBaseline: "the newest record cannot be found in the cache yet" };
  }

  #newest(prefix: string): ReturnType<RecordStore["newest"]> {
    return this.#store.newest(prefix).catch((error) => {
      throw new Unreadable(messageOf(error));
    });
  }
}

/** What a damaged or outdated record lacks is run again. */
function opened(text: string | undefined): { contents: Contents; whyNoBaseline: string } {
  const without = (whyNoBaseline: string) => ({ contents: emptyContents(), whyNoBaseline });
  try {
    return text === undefined
      ? without("there is no record of an earlier apply to this inventory")
      : { contents: parsed(text), whyNoBaseline: "" };
  } catch (error) {
    return without(
      error instanceof OutdatedRecord
        ? "the record of the last apply is from an earlier release of this action, which could miss changes. The first apply that passes replaces it"
        : `the record of the last apply could not be read (${messageOf(error)})`,
    );
  }
}
