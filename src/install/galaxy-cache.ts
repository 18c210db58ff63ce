import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { statOf } from "../inputs/paths.ts";
import type { Requirements } from "../inputs/settings.ts";
import { type GalaxyContent, type Note, warning } from "../result/result.ts";
import type { Addition, SetUp } from "../setup/part.ts";
import { userSearchPath } from "../setup/search-paths.ts";
import { cutEnd } from "../text/cut.ts";
import { askCache } from "./ask-cache.ts";
import { GalaxyIsDown, runGalaxy } from "./galaxy-run.ts";

/** Pinned requirements come from the cache. Floating ones come from Galaxy, and from the cache only if it is down. */
export async function installCached(setUp: SetUp, requirements: Requirements): Promise<Addition> {
  const cache = new GalaxyCache(setUp, requirements);
  let galaxy = requirements.isPinned ? await cache.restore() : undefined;
  try {
    if (!galaxy) galaxy = await cache.save(await runGalaxy(setUp, requirements, cache.folder));
  } catch (error) {
    galaxy = error instanceof GalaxyIsDown && !requirements.isPinned ? await cache.restore() : undefined;
    if (!galaxy) throw error;
    cache.notes.push(warning("Galaxy is down, so the requirements came from the cache, and may not be the newest."));
  }
  const env: Record<string, string> = {};
  for (const kind of requirements.kinds) {
    const variable = kind === "role" ? "ANSIBLE_ROLES_PATH" : "ANSIBLE_COLLECTIONS_PATH";
    env[variable] = `${join(cache.folder, `${kind}s`)}:${await userSearchPath(setUp, variable)}`;
  }
  return { env, galaxy, notes: () => cache.notes };
}

const CONTENT = "galaxy";
const MANIFEST = "manifest.json";

/** Whatever goes wrong in here is a note, and the same as an empty cache. */
class GalaxyCache {
  readonly folder: string;
  readonly notes: Note[] = [];
  readonly #setUp: SetUp;
  readonly #prefix: string;

  constructor(setUp: SetUp, { text }: Requirements) {
    const { env, config, settings, redactor } = setUp;
    const servers = [
      env.ANSIBLE_GALAXY_SERVER,
      config.get("server_list", "ANSIBLE_GALAXY_SERVER_LIST"),
      config.get("server"),
    ];
    const asked = redactor.data(JSON.stringify([text, servers, settings.ansibleVersion?.requirement]));
    this.#setUp = setUp;
    this.#prefix = `ansible-galaxy-${createHash("sha256").update(asked).digest("hex").slice(0, 24)}-`;
    this.folder = join(setUp.folder.files, CONTENT);
  }

  async restore(): Promise<GalaxyContent[] | undefined> {
    rmSync(this.folder, { recursive: true, force: true });
    if (!(await this.#ask("restore", this.#prefix))) return undefined;
    try {
      const { digest, galaxy } = JSON.parse(readFileSync(join(this.folder, MANIFEST), "utf8"));
      if (digest === this.#digest()) {
        this.#setUp.say("The requirements were restored from the cache.");
        return galaxy;
      }
    } catch {
      // Damaged in another way.
    }
    this.notes.push(warning("The cached Galaxy content is damaged, and was not used."));
    rmSync(this.folder, { recursive: true, force: true });
    return undefined;
  }

  /** Before any task has run, so that none can have touched it. An entry cannot be replaced, so its content is in its key. */
  async save(galaxy: GalaxyContent[]): Promise<GalaxyContent[]> {
    mkdirSync(this.folder, { recursive: true });
    const digest = this.#digest();
    writeFileSync(join(this.folder, MANIFEST), JSON.stringify({ digest, galaxy }));
    await this.#ask("save", this.#prefix + digest);
    return galaxy;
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
    const { outcome, problem } = await askCache(this.#setUp, verb, key, CONTENT);
    if (problem && this.notes.length === 0)
      this.notes.push(warning(`The cache could not be used: ${cutEnd(problem, 300)}`));
    return outcome === "found";
  }
}
