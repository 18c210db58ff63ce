// Where the record of `last_apply` is kept. Each version has a number, which only one writer can take.
import { linkSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { askCache } from "../install/ask-cache.ts";
import type { Tools } from "../services/services.ts";

export interface RecordStore {
  newest(): Promise<{ number: number; text: string } | undefined>;
  /** False if another writer has taken the number. */
  put(number: number, text: string): Promise<boolean>;
}

const CONTENT = "record";
/** Of one length, so that no name is the start of another. */
const nameOf = (number: number): string => String(number).padStart(15, "0");

/** Oldest first. */
const versionsIn = (folder: string): string[] =>
  readdirSync(folder)
    .filter((each) => /^\d+$/.test(each))
    .sort();

function newestIn(folder: string): ReturnType<RecordStore["newest"]> {
  const name = versionsIn(folder).at(-1);
  return Promise.resolve(name ? { number: Number(name), text: readFileSync(join(folder, name), "utf8") } : undefined);
}

export function storeInFolder(folder: string): RecordStore {
  return {
    async newest() {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      return newestIn(folder);
    },
    async put(number, text) {
      const draft = join(folder, `draft-${process.pid}`);
      writeFileSync(draft, text, { mode: 0o600 });
      try {
        linkSync(draft, join(folder, nameOf(number)));
      } catch {
        return false;
      } finally {
        rmSync(draft);
      }
      // A few stay, so that a slow writer still finds its number taken.
      for (const name of versionsIn(folder).slice(0, -10)) rmSync(join(folder, name), { force: true });
      return true;
    },
  };
}

export function storeInCache(tools: Tools, id: string): RecordStore {
  const folder = join(tools.folder.files, CONTENT);
  const ask = async (verb: "restore" | "save", name: string, text = ""): Promise<string> => {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder);
    if (name) writeFileSync(join(folder, name), text);
    const { outcome, problem } = await askCache(tools, verb, `ansible-last-apply-${id}-${name}`, CONTENT);
    if (problem) throw new Error(problem);
    return outcome;
  };
  return {
    newest: () => ask("restore", "").then(() => newestIn(folder)),
    put: async (number, text) => (await ask("save", nameOf(number), text)) === "saved",
  };
}
