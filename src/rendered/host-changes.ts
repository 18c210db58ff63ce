// Pure: from one host's renderings in two commits to what has changed there.
import type { HostTasks } from "../narrow/units.ts";
import { playRef } from "../result/grouping.ts";
import { placeText } from "../result/location.ts";
import { type RenderedChange, renderedChange } from "../result/rendered.ts";
import { fileOrLabelOf } from "../source/source.ts";
import { both, type Difference, type Sides, type Site } from "./differing-tasks.ts";
import type { Doubts } from "./doubts.ts";
import { changeSummary, itemSummary, moduleOf, optionsText, thingsOf } from "./options.ts";
import { movedTasks, pairUp, signatureOf, type Turn } from "./pairing.ts";
import { changedPlaceholders, isBroken, placeholdersIn, shown, withoutNames } from "./placeholders.ts";
import { diffOf } from "./text-diff.ts";

const FILE_CONTEXT = 3;
const OPTIONS_CONTEXT = 20;
/** What these do shows in other tasks. */
const NEVER_RENDERED = /^(?:set_fact|include(?:_\w+)?|validate_argument_spec)$/;
const HIDDEN = {
  no_log: "no_log hides its texts",
  diff: "diff: false hides its texts",
  secret: "Its texts are hidden, since some tasks come from a vault or from a file that Git does not hold",
};

export interface HostSight {
  difference: Difference;
  turns: Sides<Turn[]>;
  /** Some task may not have been found. */
  isLost: Sides<boolean>;
  /** Today's. */
  tasks: HostTasks | undefined;
  /** Each commit's plays that have the host, where the other commit's has not. */
  onlyIn: Sides<Set<number>>;
}

type Side = keyof Sides<Turn>;

/** They have no hosts yet. */
export class HostChanges {
  readonly #sight: HostSight;
  readonly #doubts: Doubts;
  readonly #managed: ReturnType<typeof thingsOf>;

  constructor(sight: HostSight, doubts: Doubts) {
    [this.#sight, this.#doubts] = [sight, doubts];
    this.#managed = sight.turns.after.flatMap(({ rendering }) => thingsOf(rendering));
  }

  all(): RenderedChange[] {
    const { turns, difference, onlyIn } = this.#sight;
    const { pairs, alone } = pairUp(turns);
    const general = pairs.flatMap((pair) => this.#changesIn(both(pair, ({ site }) => site)).general);
    const anyTask = {
      kind: "unrendered",
      summary: "Any task could differ",
      causes: [...new Set(general.map(fileOrLabelOf))],
    } satisfies Partial<RenderedChange>;
    return [
      ...pairs.flatMap((pair) => this.#ofPair(pair)),
      ...alone.after.map((turn) => this.#ofNew(turn)),
      ...alone.before.filter(({ site }) => !onlyIn.before.has(site.task.play)).map((turn) => this.#ofGone(turn)),
      ...movedTasks(turns, pairs, difference.same).map(({ ref }) => renderedChange(ref, { kind: "moved" })),
      ...(general.length > 0 ? [renderedChange(playRef(""), anyTask)] : []),
      ...this.#unseen("after"),
      ...this.#unseen("before"),
    ];
  }

  #changesIn(sites: Sides<Site>) {
    return this.#doubts.changesIn(sites, this.#sight.difference.ownChanges);
  }

  #ofPair(pair: Sides<Turn>): RenderedChange[] {
    const [sites, { before, after }] = [both(pair, ({ site }) => site), both(pair, ({ rendering }) => rendering)];
    const changes = this.#changesIn(sites);
    const unshown = this.#doubts.unshown(changes, { before, after });
    const unread = sites.after.steps.find(({ reading }) => reading.unknown)?.reading.unknown ?? flushNote(sites, after);
    if (signatureOf(before) === signatureOf(after)) {
      const causes = this.#doubts.namesOf(unshown);
      return unshown.length > 0 || unread
        ? [this.#of(pair.after, { kind: "unrendered", causes, summary: unread })]
        : [];
    }
    const [old, now] = [before, after].map((each) => optionsText(each) + (each.text ?? "")) as [string, string];
    const isOfText = withoutNames(before.text ?? "") !== withoutNames(after.text ?? "");
    // A secret that has changed is shown as well as it can be.
    const isOfSecrets = changes.reads.every(({ origin }) => origin === "vault" || origin === "given");
    const hidden = changedPlaceholders(old, now).filter(({ cause }) => !isOfSecrets && cause !== "binary");
    const hidesSome = hidden.length > 0 || placeholdersIn(old + now).some(isBroken);
    if (hidesSome && shown(old) === shown(now))
      return [this.#of(pair.after, { kind: "unrendered", causes: this.#doubts.namesOf(changes.reads) }, before.hidden)];
    const fields = {
      kind: "changed",
      causes: this.#doubts.namesOf(changes.reads),
      complete: !hidesSome && unshown.every(({ kind }) => kind === "task" || kind === "keywords"),
      summary: changeSummary(before, after),
      diff: isOfText
        ? diffOf(before.text ?? "", after.text ?? "", FILE_CONTEXT)
        : diffOf(optionsText(before), optionsText(after), OPTIONS_CONTEXT),
      remains: this.#remainsOf(pair.before),
    } as const;
    return [this.#of(pair.after, fields, before.hidden)];
  }

  /** What the other commit has of this task: a site that has turns, one that has none, or nothing. */
  #counterpartOf({ site, rendering }: Turn, other: Side): { found?: Site; kinds: Sides<RenderedChange["kind"]> } {
    const { turns, difference, onlyIn } = this.#sight;
    if (other === "before" && onlyIn.after.has(site.task.play)) return { kinds: { before: "leaves", after: "joins" } };
    const isTwin = (each: Site): boolean =>
      each.task.identity === site.task.identity &&
      (hasName(site) || placeText(each.task.ref) === placeText(site.task.ref));
    const looping = turns[other].find(
      (turn) => isTwin(turn.site) && turn.site.task.ref.file === site.task.ref.file,
    )?.site;
    const ofItems = { before: "removed", after: "added" } as const;
    if (looping) return { found: looping, kinds: rendering.isItem ? ofItems : { before: "gone", after: "new" } };
    const running = new Set(turns[other].map((turn) => turn.site));
    const found = difference.differing[other].find((each) => isTwin(each) && !running.has(each));
    return { found, kinds: found ? { before: "off", after: "on" } : { before: "gone", after: "new" } };
  }

  #ofNew(turn: Turn): RenderedChange {
    const [{ rendering, site }, { found, kinds }] = [turn, this.#counterpartOf(turn, "before")];
    const options = optionsText(rendering);
    return this.#of(turn, {
      kind: kinds.after,
      causes: this.#causesOf(found && { before: found, after: site }, site),
      complete: !placeholdersIn(options + rendering.text).some(isBroken),
      summary: kinds.after === "added" ? itemSummary(rendering, true) : "",
      diff: diffOf("", rendering.text ?? options, 0),
    });
  }

  #ofGone(turn: Turn): RenderedChange {
    const [{ rendering, site }, { found, kinds }] = [turn, this.#counterpartOf(turn, "after")];
    return this.#of(
      { rendering, site: found ?? site },
      {
        kind: kinds.before,
        causes: this.#causesOf(found && { before: site, after: found }, site),
        summary: kinds.before === "removed" ? itemSummary(rendering, false) : "",
        // A file that is no longer managed keeps its text.
        diff: diffOf(optionsText(rendering), "", 0),
        remains: this.#remainsOf(turn),
        handlers: [],
      },
    );
  }

  #causesOf(sites: Sides<Site> | undefined, { task }: Site): string[] {
    return sites ? this.#doubts.namesOf(this.#changesIn(sites).reads) : [task.ref.file ?? []].flat();
  }

  #of({ rendering, site }: Turn, fields: Partial<RenderedChange>, hiddenBefore = ""): RenderedChange {
    const handlers = site.steps.flatMap(({ task }) => this.#sight.tasks?.handlersOf.get(task.number) ?? []);
    const hidden = (rendering.hidden || hiddenBefore) as keyof typeof HIDDEN | "";
    return renderedChange(site.task.ref, {
      module: moduleOf(rendering),
      path: rendering.path && shown(rendering.path),
      handlers: [...new Set(handlers.map(({ task }) => task.ref.name))],
      ...fields,
      ...(hidden && fields.kind !== "unrendered" && { diff: "", summary: HIDDEN[hidden] }),
      ...(hidden && hidden !== "diff" && { path: null, remains: [] }),
    });
  }

  #remainsOf({ rendering }: Turn): string[] {
    const isManaged = (thing: string): boolean =>
      this.#managed.some((each) => each.thing === thing || (!each.isPresent && thing.startsWith(`${each.thing}/`)));
    return thingsOf(rendering).flatMap(({ thing, isPresent }) => (isPresent && !isManaged(thing) ? thing : []));
  }

  /** Where all was found, a task with no rendering does not run. */
  #unseen(side: Side): RenderedChange[] {
    const { turns, difference, isLost } = this.#sight;
    const seen = new Set(turns[side].map(({ site }) => site));
    const unseen = difference.differing[side].filter(
      (site) => !seen.has(site) && !NEVER_RENDERED.test(site.task.action),
    );
    const summary = "It may run, in a play or an include that could not be followed";
    return isLost[side] ? unseen.map(({ task }) => renderedChange(task.ref, { kind: "unrendered", summary })) : [];
  }
}

/** Tasks with no name share an identity. */
const hasName = ({ task }: Site): boolean => !task.written.endsWith(task.action);

const flushNote = ({ before, after }: Sides<Site>, { options }: Turn["rendering"]): string =>
  before.task.isAroundRoles !== after.task.isAroundRoles && options["(notify)"]
    ? "Its handlers may run at another point"
    : "";
