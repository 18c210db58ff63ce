// An environment is used again only under the same key, so the key holds all that decided it.
import { createHash, randomUUID } from "node:crypto";
import { readdirSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { resolvePath, statOf } from "../inputs/paths.ts";
import { which } from "../process/which.ts";
import type { SetUp } from "../setup/part.ts";
import { candidatePythons } from "./pythons.ts";
import { foldersUpFrom, type ToolSettings } from "./tool-settings.ts";
import { hasHashes, type Wanted } from "./wanted.ts";

const OF_A_PROJECT = ["pyproject.toml", "uv.lock", "uv.toml", ".python-version"];
const ARCHIVE = /\.(?:whl|zip|tar\.\w+|tgz)$/;
const PINNED = /^\s*(?:#|$|-[rc] |--)|==[\w.+!]+\s*(?:[;#\\]|--hash|$)|\.whl\s*$|@[0-9a-f]{40}\b/;

export function keyOf(setUp: SetUp, wanted: Wanted, tools: ToolSettings): string {
  const { settings, env, directory } = setUp;
  const local = new LocalFiles(directory, wanted);
  local.addNamedIn([...wanted.specifiers, tools.pip, tools.uv].join("\n"), directory);
  for (const file of wanted.files) local.add(file);
  for (const folder of wanted.projects.flatMap((project) => foldersUpFrom(project.folder)))
    for (const name of OF_A_PROJECT) local.add(join(folder, name));
  const programs = candidatePythons(setUp).map(({ path }) => path);
  if (!settings.ansibleVersion) programs.push(which("ansible-playbook", env.PATH) ?? "");
  const all = [
    [process.platform, process.arch, settings.ansibleVersion?.requirement, settings.mitogen],
    [wanted.specifiers, wanted.projects.map(({ isLockNamed }) => isLockNamed), tools, local.digest()],
    [...wanted.text.matchAll(/\$\{(\w+)\}/g)].map(([, name = ""]) => env[name]),
    programs.map((path) => statOf(path) && [realpathSync(path), statOf(path)?.mtimeMs]),
    periodOf(settings.ansibleVersion?.requirement ?? "", wanted, env),
  ];
  return createHash("sha256").update(JSON.stringify(all)).digest("hex").slice(0, 16);
}

/** An index can change too. A version that floats is looked up by each run of a workflow, and a pin's dependencies each day. */
function periodOf(ansible: string, wanted: Wanted, env: SetUp["env"]): string {
  const isPinned = [ansible, ...wanted.text.split("\n")].every((line) => PINNED.test(line));
  const hasLocks = wanted.projects.every(({ hasLock }) => hasLock);
  if (!ansible && hasLocks && isPinned && (hasHashes(wanted) || wanted.text === "")) return "";
  const day = new Date().toISOString().slice(0, 10);
  return isPinned && hasLocks ? day : `${day} ${env.GITHUB_RUN_ID} ${env.GITHUB_RUN_ATTEMPT}`;
}

/** Any word of a text that is the path of something counts, so no tool's syntax has to be known. */
class LocalFiles {
  readonly #hash = createHash("sha256");
  readonly #seen: Set<string>;
  readonly #directory: string;

  constructor(directory: string, { projects }: Wanted) {
    this.#directory = directory;
    // A project names its own folder, and is not itself installed.
    this.#seen = new Set(projects.map(({ folder }) => folder));
  }

  digest(): string {
    return this.#hash.digest("hex");
  }

  addNamedIn(text: string, folder: string): void {
    const words = text.replace(/#.*|https?:\S+/g, "").match(/[^\s"'=,;@[\]{}]+/g) ?? [];
    for (const word of new Set(words.map((each) => each.replace(/^-[rcfe](?=.)|^file:(?:\/\/)?/, ""))))
      for (const base of [folder, this.#directory])
        this.add(
          resolvePath(base, word),
          /^\.|\//.test(word) || text.includes(`= "${word}"`) || text.includes(`-e ${word}`),
        );
  }

  add(path: string, isWrittenAsPath = true): void {
    const stat = !this.#seen.has(path) && statOf(path);
    if (!stat) return;
    if (stat.isDirectory()) this.#addFolder(path, isWrittenAsPath);
    else if (stat.isFile()) this.#addFile(path);
  }

  #addFile(path: string): void {
    this.#seen.add(path);
    const content = readable(() => readFileSync(path)) ?? Buffer.alloc(0);
    this.#hash.update(`\0${content.length}\0`).update(content);
    if (/\.(?:txt|in|toml|lock|pip)$|\/[^./]+$/.test(path) && !content.includes(0))
      this.addNamedIn(content.toString(), dirname(path));
  }

  #addFolder(path: string, isWrittenAsPath: boolean): void {
    const names = readable(() => readdirSync(path).sort()) ?? [];
    for (const name of names.filter((each) => ARCHIVE.test(each))) this.add(join(path, name));
    // What a package's build reads cannot be known, so it is built each time.
    if (isWrittenAsPath && names.some((name) => ["pyproject.toml", "setup.py"].includes(name)))
      this.#hash.update(randomUUID());
  }
}

/** What this user cannot read, no installer can either. */
function readable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
