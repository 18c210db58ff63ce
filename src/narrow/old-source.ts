// An earlier commit and its source, each made once, however many parts of a step ask for it.
import type { SourceEvent, SourceRequest } from "../record/source-event.ts";
import type { Services } from "../services/services.ts";
import { readSourceEvent } from "../source/read-source.ts";
import { checkOut, NoBaseline, type OldCommit, removeCopy } from "./old-commit.ts";

export const isBelow = (path: string, folder: string): boolean => `${path}/`.startsWith(`${folder}/`);

/** The copy gets the names that the checkout has in `request`, so that their paths compare as equal. */
export function requestAt({ checkout, copy, files }: OldCommit, request: SourceRequest): SourceRequest {
  const inside = request.folders
    .filter(([path]) => isBelow(path, checkout))
    .map(([path, name]): [string, string] => [copy + path.slice(checkout.length), name]);
  const [around = "", name = ""] = request.folders.find(([path]) => isBelow(checkout, path)) ?? [];
  const folders: SourceRequest["folders"] = [
    ...inside,
    [copy, name + checkout.slice(around.length)],
    ...request.folders,
  ];
  return { ...request, folders, root: copy, trackedFiles: files };
}

/** Its methods throw `NoBaseline`. Only one of these can have its copy at a time. */
export class OldSource {
  readonly ref: string;
  readonly inCi: boolean;
  readonly #services: Services;
  #commit: Promise<OldCommit> | undefined;
  #source: Promise<SourceEvent> | undefined;

  constructor(ref: string, isWorkflow: boolean, services: Services) {
    // The command can be in a CI job too.
    this.inCi = isWorkflow || /^(?:true|1)$/i.test(process.env.CI ?? "");
    [this.ref, this.#services] = [ref, services];
  }

  commit(): Promise<OldCommit> {
    this.#commit ??= checkOut(this.ref, this.inCi, this.#services);
    return this.#commit;
  }

  source(request: SourceRequest): Promise<SourceEvent> {
    this.#source ??= this.#read(request);
    return this.#source;
  }

  /** The deployment may need the space. */
  async remove(): Promise<void> {
    const made = await this.#commit?.catch(() => undefined);
    if (made) removeCopy(made.copy);
    this.#commit = this.#source = undefined;
  }

  async #read(request: SourceRequest): Promise<SourceEvent> {
    const [old, { log, ansible }] = [await this.commit(), this.#services];
    log.say(`Reading each task's source at ${this.ref}, which is commit ${old.id}.`);
    const read = await readSourceEvent(ansible, requestAt(old, request), old);
    if (read.event) return read.event;
    if (read.problem) throw new NoBaseline(`the source at ${this.ref} could not be read: ${read.problem}`);
    throw new NoBaseline(`Ansible could not load the playbooks at ${this.ref}, as the log shows`);
  }
}
