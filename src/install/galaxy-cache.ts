import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { statOf } from "../inputs/paths.ts";
import type { Requirements } from "../inputs/settings.ts";
import { type GalaxyContent, type Note, warning } from "../result/result.ts";
import type { SetUp } from "../setup/part.ts";
import { cutEnd } from "../text/cut.ts";
import { askCache } from "./ask-cache.ts";
import type { Found } from "./galaxy-disk.ts";
import { GalaxyIsDown, OWN_FOLDER, runGalaxy } from "./galaxy-run.ts";
import { dependenciesAreFixed, isLocal } from "./galaxy-versions.ts";

interface Content {
  galaxy: GalaxyContent[];
  /** No dependency floats, so a pinned file would install the same today. */
  isFixed: boolean;
}

/** Pinned requirements come from the cache. Floating ones come from Galaxy, and from the cache only if it is down. */
export async function installCached(
  setUp: SetUp,
  requirements: Requirements,
): Promise<{ galaxy: GalaxyContent[]; notes: Note[] }> {
  const { entries, kinds, isPinned } = requirements;
  const cache = new GalaxyCache(setUp, requirements);
  const { notes } = cache;
  const mayRestore = !entries.some((entry) => isLocal(entry, setUp.directory));
  const kept = mayRestore && isPinned ? await cache.restore() : undefined;
  if (kept?.isFixed) {
    setUp.say("The requirements were restored from the cache.");
    return { galaxy: kept.galaxy, notes };
  }
  rmSync(cache.folder, { recursive: true, force: true });
  try {
    const found: Found[] = [];
    for (const kind of kinds) found.push(...(await runGalaxy(setUp, requirements, kind)));
    const galaxy = found.map(({ kind, name, version }) => ({ kind, name, version }));
    await cache.save({ galaxy, isFixed: await dependenciesAreFixed(entries, found) });
    return { galaxy, notes };
  } catch (error) {
    const mayHave = mayRestore && (kept || !isPinned);
    const older = error instanceof GalaxyIsDown && mayHave ? await cache.restore() : undefined;
    if (!older) throw error;
    notes.push(warning("Galaxy is down, so the requirements came from the cache, and may not be the newest."));
    return { galaxy: older.galaxy, notes };
  }
}

const MANIFEST = "manifest.json";

/** Whatever goes wrong in here is a note, and the same as an empty cache. */
class GalaxyCache {
  readonly folder: string;
  readonly notes: Note[] = [];
  readonly #setUp: SetUp;
  readonly #prefix: string;

  constructor(setUp: SetUp, { text, entries }: Requirements) {
    const { env, config, settings, redactor } = setUp;
    const servers = [
      env.ANSIBLE_GALAXY_SERVER,
      config.get("server_list", "ANSIBLE_GALAXY_SERVER_LIST"),
      config.get("server"),
    ];
    const asked = redactor.data(JSON.stringify([text, entries, servers, settings.ansibleVersion?.requirement]));
    this.#setUp = setUp;
    this.#prefix = `ansible-galaxy-${createHash("sha256").update(asked).digest("hex").slice(0, 24)}-`;
    this.folder = join(setUp.folder.files, OWN_FOLDER);
  }

  async restore(): Promise<Content | undefined> {
    rmSync(this.folder, { recursive: true, force: true });
    if (!(await this.#ask("restore", this.#prefix))) return undefined;
    try {
      const { digest, ...content } = JSON.parse(readFileSync(join(this.folder, MANIFEST), "utf8"));
      if (digest === this.#digest()) return content;
    } catch {
      // Damaged in another way.
    }
    this.notes.push(warning("The cached Galaxy content is damaged, and was not used."));
    rmSync(this.folder, { recursive: true, force: true });
    return undefined;
  }

  /** Before any task has run, so that none can have touched it. An entry cannot be replaced, so its content is in its key. */
  async save(content: Content): Promise<void> {
    mkdirSync(this.folder, { recursive: true });
    const digest = this.#digest();
    writeFileSync(join(this.folder, MANIFEST), JSON.stringify({ digest, ...content }));
    await this.#ask("save", this.#prefix + digest);
  }

  #digest(): string {
    const hash = createHash("sha256");
    for (const name of readdirSync(this.folder, { recursive: true, encoding: "utf8" }).sort()) {
      // A role's install info holds the time.
      const counts =
        name !== MANIFEST && !name.endsWith(".galaxy_install_info") && statOf(join(this.folder, name))?.isFile();
      if (counts) hash.update(`\0${name}\0`).update(readFileSync(join(this.folder, name)));
    }
    return hash.digest("hex").slice(0, 24);
  }

  async #ask(verb: "restore" | "save", key: string): Promise<boolean> {
    const { outcome, problem } = await askCache(this.#setUp, verb, key, OWN_FOLDER);
    if (problem && this.notes.length === 0)
      this.notes.push(warning(`The cache could not be used: ${cutEnd(problem, 300)}`));
    return outcome === "found";
  }
}
