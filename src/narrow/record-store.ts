// Where a record is kept: in entries that never change, and whose names only one writer can take.
import { linkSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { makeFolder } from "../inputs/make-folder.ts";
import { askCache } from "../install/ask-cache.ts";
import type { Tools } from "../services/services.ts";

export interface StoredEntry {
  name: string;
  text: string;
}

export interface RecordStore {
  /** The newest whose name starts so. Throws if that cannot be found out. */
  newest(prefix: string): Promise<StoredEntry | undefined>;
  /** False if the name is taken, or the write is refused. */
  put(name: string, text: string): Promise<boolean>;
  /** What was last said against a write. */
  refusal?: string;
}

const CONTENT = "record";
const KEPT_IN_A_FOLDER = 20;

function newestIn(folder: string, prefix: string): StoredEntry | undefined {
  const name = readdirSync(folder)
    .filter((each) => each.startsWith(prefix))
    .sort()
    .at(-1);
  return name === undefined ? undefined : { name, text: readFileSync(join(folder, name), "utf8") };
}

export function storeInFolder(folder: string): RecordStore {
  return {
    async newest(prefix) {
      makeFolder(folder, 0o700);
      return newestIn(folder, prefix);
    },
    async put(name, text) {
      const draft = join(folder, `draft-${process.pid}`);
      writeFileSync(draft, text, { mode: 0o600 });
      try {
        linkSync(draft, join(folder, name));
      } catch {
        return false;
      } finally {
        rmSync(draft);
      }
      // Some stay, so that a slow writer still finds its name taken.
      const alike = readdirSync(folder).filter((each) => each[0] === name[0]);
      for (const old of alike.sort().slice(0, -KEPT_IN_A_FOLDER)) rmSync(join(folder, old), { force: true });
      return true;
    },
  };
}

export const hasCacheService = (): boolean => !!(process.env.ACTIONS_CACHE_URL || process.env.ACTIONS_RESULTS_URL);

export function storeInCache(tools: Tools, id: string): RecordStore {
  const folder = join(tools.folder.files, CONTENT);
  const mode = process.env.ACTIONS_CACHE_MODE?.trim().toLowerCase() ?? "";
  const ask = (verb: "restore" | "save", name: string, text?: string): ReturnType<typeof askCache> => {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder);
    if (text !== undefined) writeFileSync(join(folder, name), text);
    return askCache(tools, verb, `ansible-last-apply-${id}-${name}`, CONTENT, { isForAllRunners: true });
  };
  return {
    async newest(prefix) {
      // The library would report a miss.
      if (mode === "none" || mode === "write-only") throw new Error(`the job's cache-mode is ${mode}`);
      const { problem } = await ask("restore", prefix);
      if (problem) throw new Error(problem);
      return newestIn(folder, prefix);
    },
    async put(name, text) {
      const { outcome, problem } = await ask("save", name, text);
      this.refusal = mode === "none" || mode === "read" ? `the job's cache-mode is ${mode}` : problem;
      return outcome === "saved" && !problem;
    },
  };
}
