// Pure: what has changed in a task's source, and which of that its rendering cannot show.
import type { Units } from "../narrow/units.ts";
import type { Rendering } from "../record/rendering-event.ts";
import type { SourceRead } from "../record/source-event.ts";
import type { Locate } from "../result/location.ts";
import { fileOrLabelOf, isOfAClosedVault } from "../source/source.ts";
import { remembered } from "../text/remembered.ts";
import { both, changesAmong, type Sides, type Site } from "./differing-tasks.ts";
import { optionsText } from "./options.ts";
import { signatureOf } from "./pairing.ts";
import { isBroken, placeholdersIn } from "./placeholders.ts";

const EVALUATED: SourceRead["kind"][] = ["task", "keywords", "order", "variable", "hosts", "environment", "prompt"];

export interface Changes {
  reads: SourceRead[];
  /** Those that could change any task on the host: settings, its connection and closed vaults. */
  general: SourceRead[];
}

export class Doubts {
  readonly #units: Sides<Units>;
  readonly #opened: Set<string>;
  readonly #strays: string[];
  readonly #locate: Locate;

  /** `opened` were read for rendering. `strays` have changed, and no task names them. */
  constructor(units: Sides<Units>, opened: string[], strays: string[], locate: Locate) {
    [this.#units, this.#strays, this.#locate] = [units, strays, locate];
    this.#opened = new Set(opened.map(locate));
  }

  changesIn(sites: Sides<Site>, ownChanges: SourceRead[]): Changes {
    const { reads, general } = this.#sharedChanges(sites.before)(sites.after);
    const own = ownChanges.filter(({ name }) => sites.before.own.includes(name) || sites.after.own.includes(name));
    return { reads: [...own, ...reads], general: [...general, ...own.filter(isOfTheConnection)] };
  }

  readonly #sharedChanges = remembered((before: Site) =>
    remembered((after: Site): Changes => {
      const changesOf = (part: "reads" | "how"): SourceRead[] =>
        changesAmong(
          both({ before, after }, ({ steps }, side) =>
            this.#units[side].source.readsOf([...new Set(steps.flatMap(({ reading }) => reading[part]))]),
          ),
        );
      const reads = changesOf("reads").filter(({ kind }) => kind !== "checkout" || this.#strays.length > 0);
      const general = [
        ...reads.filter(({ kind }) => kind === "setting"),
        ...changesOf("how").filter(isOfTheConnection),
      ];
      return { reads, general };
    }),
  );

  /** Only what is listed here counts as shown by the rendering. */
  unshown({ reads, general }: Changes, renderings: Sides<Rendering>): SourceRead[] {
    const { before, after } = renderings;
    const unknown = [before, after].flatMap(placeholdersOf);
    const sources = unknown.some(isBroken) ? [] : [before.source, after.source].filter(Boolean).map(this.#locate);
    const isSure = !before.isOpen && !after.isOpen && unknown.every(({ isSure }) => isSure);
    const mayBeSet = (name: string): boolean =>
      [before, after].every((side) =>
        placeholdersOf(side).some((each) => each.cause === "variable" && each.name.split(".")[0] === name),
      );
    const hidesAnEdit = (before.hasAssumed || after.hasAssumed) && signatureOf(before) === signatureOf(after);
    const isShown = (read: SourceRead): boolean => {
      if (sources.includes(read.file)) return true;
      if (read.kind === "file") return isSure && (sources.length > 0 || this.#opened.has(read.file));
      return isSure && EVALUATED.includes(read.kind);
    };
    const isInDoubt = (read: SourceRead): boolean => {
      if (isOfAClosedVault(read)) return unknown.some(({ cause }) => cause === "vault");
      if (general.includes(read)) return false;
      if (after.options["(delegate_to)"] && read.name.startsWith("hostvars[].ansible_")) return true;
      if (hidesAnEdit && ["file", "task"].includes(read.kind)) return true;
      // No stamp has a definition that comes into sight after a task may have set the name.
      const isOfAName = read.kind === "variable" && mayBeSet(read.name);
      return isOfAName || !isShown(read);
    };
    return reads.filter(isInDoubt);
  }

  /** One for each variable or file. */
  namesOf(reads: SourceRead[]): string[] {
    const seen = new Set<string>();
    const isFirst = ({ kind, name }: SourceRead): boolean => !name || seen.size < seen.add(kind + name).size;
    const labelsOf = (read: SourceRead): string[] | string =>
      read.kind === "checkout" ? this.#strays : fileOrLabelOf(read);
    const telling = reads.filter((read) => read.kind !== "order" && !isOfAClosedVault(read));
    return [...new Set((telling.length > 0 ? telling : reads).filter(isFirst).flatMap(labelsOf))];
  }
}

const placeholdersOf = remembered((rendering: Rendering) => placeholdersIn(optionsText(rendering) + rendering.text));
const isOfTheConnection = ({ kind, name }: SourceRead): boolean => kind === "variable" && name.startsWith("ansible_");
