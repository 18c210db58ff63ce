import type { ListHosts } from "../ansible/list-hosts.ts";
import type { SetUp } from "../setup/part.ts";
import { exactPatterns } from "../text/host-patterns.ts";
import { plural } from "../text/words.ts";
import { firstShardLimit, type Share, shareOut } from "./shard.ts";

/** Works out a shard's hosts, and the limit that selects them. */
export async function selectShardHosts(
  { settings, say }: SetUp,
  makeLister: () => ListHosts,
): Promise<{ share?: Share; limit: string[] | null }> {
  const { shard, limit: userLimit, listOnly } = settings;
  if (!shard || listOnly) return { limit: userLimit };
  const { index, total } = shard;
  const listHosts = makeLister();
  const share = shareOut(await listHosts(userLimit), index, total);
  say(`Shard ${index}/${total} has ${share.own.length} of ${plural(share.own.length + share.others.length, "host")}.`);
  const byName = exactPatterns(share.own);
  if (index > 1) return { share, limit: byName };
  const byExclusion = firstShardLimit(userLimit ?? [], share.others);
  // Leaving out a host also leaves out a group of the same name, so the selection is checked.
  const selected = share.others.length > 0 ? await listHosts(byExclusion) : share.own;
  const isRight = selected.toSorted().join("\n") === share.own.join("\n");
  const wantsLocalhost = !share.others.includes("localhost") && (userLimit?.includes("localhost") ?? true);
  return { share, limit: isRight ? byExclusion : [...byName, ...(wantsLocalhost ? ["localhost"] : [])] };
}
