import type { Requirements } from "../inputs/settings.ts";
import type { Addition, SetUp } from "../setup/part.ts";
import { installCached } from "./galaxy-cache.ts";
import { runGalaxy } from "./galaxy-run.ts";

export async function installRequirements(setUp: SetUp, requirements: Requirements): Promise<Addition> {
  return setUp.settings.cache ? installCached(setUp, requirements) : { galaxy: await runGalaxy(setUp, requirements) };
}
