// Finds the record that belongs to a step, and this step's hosts in it.
import { isAbsolute, join } from "node:path";
import { realPathOf } from "../inputs/paths.ts";
import { distinct } from "../result/grouping.ts";
import type { Project, Services, Tools } from "../services/services.ts";
import { Sealer } from "../source/sealer.ts";
import { digestOf } from "../text/digest.ts";
import { remembered } from "../text/remembered.ts";
import { environmentIn } from "./environments.ts";
import { type Contents, type Environment, emptyContents, emptyEntry, type Hosts, parsed } from "./record.ts";
import { hasCacheService, storeInCache, storeInFolder } from "./record-store.ts";
import { RecordVersions } from "./record-versions.ts";
import type { Units } from "./units.ts";

export interface RecordView {
  hosts: Hosts;
  /** Why it says nothing of what was applied; else empty. */
  whyNoBaseline: string;
  /** A version that cannot be found yet says that some host is owed a handler. */
  hidesDebts: boolean;
}

/** A run can write only its own ref's cache entries. A plan only reads, so it takes the branch that it would be merged into. */
export function refOfRecord(isPlan: boolean): string {
  const { GITHUB_REF = "", GITHUB_BASE_REF } = process.env;
  const base = GITHUB_BASE_REF || /^refs\/heads\/gh-readonly-queue\/(.*)\/pr-\d+-\w+$/.exec(GITHUB_REF)?.[1];
  return isPlan && base ? `refs/heads/${base}` : GITHUB_REF;
}

/** There is one for each inventory and ref, whichever playbooks run on it. */
export class ApplyRecord {
  readonly sealer: Sealer;
  /** False on a runner with no cache service, where no record can be left standing. */
  readonly canExist: boolean;
  readonly #versions: RecordVersions;
  readonly #project: Project;
  readonly #today: Environment;
  readonly #blind = emptyContents();
  #hasWritten = false;

  /** The command has a `stateFolder`. A workflow has the cache. `kind` tells several records of one inventory apart. */
  constructor(
    stateFolder: string | undefined,
    kind: string[],
    units: Units | undefined,
    { project, clock, tools }: Pick<Services, "project" | "clock" | "tools">,
  ) {
    const { target, settings, locate } = project;
    const ref = refOfRecord(settings.run.checkMode || settings.run.impactOnly);
    const place = stateFolder ? realPathOf(settings.directory) : [process.env.GITHUB_REPOSITORY, locate("."), ref];
    const id = digestOf(place, target.inventory, ...kind);
    // What a cancelled step leaves owed must still be stored.
    const run: Tools["run"] = (file, args, options) =>
      tools.run(file, args, { ...options, outlastsStop: this.#hasWritten });
    const store = stateFolder ? storeInFolder(join(stateFolder, id)) : storeInCache({ ...tools, run }, id);
    this.sealer = new Sealer(id);
    this.canExist = !!stateFolder || hasCacheService();
    this.#versions = new RecordVersions(store, clock);
    this.#project = project;
    this.#today = this.#environmentOf(units);
  }

  /** A name that would be redacted gets a slow digest. */
  readonly keyOf = remembered((host: string): string =>
    this.sealer.seal(host, this.#project.redactor.data(host) !== host),
  );

  async read(): Promise<RecordView> {
    const { text, whyNoBaseline } = await this.#versions.read();
    return this.#viewOf(parsed(text), whyNoBaseline);
  }

  async update(change: (view: RecordView) => void): Promise<void> {
    await this.#versions.update((contents, whyNoBaseline) => change(this.#viewOf(contents, whyNoBaseline)));
    this.#hasWritten = true;
  }

  /** For when the record cannot be read. Returns whether it was stored. */
  async updateBlind(change: (view: RecordView) => void): Promise<boolean> {
    change(this.#viewOf(this.#blind, ""));
    const isStored = await this.#versions.writeBlind(this.#blind).catch(() => false);
    this.#hasWritten ||= isStored;
    return isStored;
  }

  #viewOf(contents: Contents, whyNoBaseline: string): RecordView {
    const { hosts } = environmentIn(contents, this.#today);
    const isEmpty = ![...hosts.values()].some(({ units }) => units.size > 0);
    const other =
      isEmpty && contents.environments.length > 1 ? "the record is of hosts with other addresses or host keys" : "";
    return { hosts, whyNoBaseline: whyNoBaseline || other, hidesDebts: contents.unread.length > 0 };
  }

  #environmentOf(units: Units | undefined): Environment {
    const { settings, target, locate } = this.#project;
    const files = units?.event.inventoryFiles?.map(locate);
    const isInCheckout = !!files && !files.some(isAbsolute) && !target.inventory.some((name) => name.startsWith("("));
    const addressOf = (host: string): string => {
      const reads = units?.source.ownReads(host).filter(({ name }) => /^ansible_(?:ssh_)?(?:host|port)$/.test(name));
      return isInCheckout || !reads?.length ? "" : digestOf(reads.map(({ digest }) => digest).sort()).slice(0, 4);
    };
    const digests = (texts: string[]): string[] => distinct(texts.map((text) => digestOf(text).slice(0, 8))).sort();
    const ofDefault = [process.env.ANSIBLE_INVENTORY ?? "", ...(files ?? [])].filter(
      (each) => each && !isAbsolute(each),
    );
    return {
      hostKeys: digests(settings.run.access.knownHosts.match(/AAAA\S+$/gm) ?? []),
      files: digests(target.inventory.length === 0 ? ofDefault : []),
      hosts: new Map(units?.source.hosts.map((host) => [this.keyOf(host), emptyEntry(addressOf(host))])),
    };
  }
}
