import type { NarrowedRun, PlayShare } from "../record/events.ts";
import type { SourceEvent, SourcePart } from "../record/source-event.ts";
import type { Locate } from "../result/location.ts";
import { Source } from "./source.ts";

/** As the plugin's narrow/narrower.py decides. */
function isRun(share: PlayShare | undefined, { owner, company }: SourcePart, isHandler: boolean): boolean {
  if (!share || share.runs === "nothing") return !share;
  if (isHandler || company === "always") return true;
  return share.runs === "roles" && (company === "along" || !share.skipped.includes(owner));
}

/** Without the tasks that a narrowed run skips, so that a plan neither lists nor approves them. */
export function narrowedSource(event: SourceEvent, { plays, idle }: NarrowedRun, locate: Locate): Source {
  const shares = plays.map(
    (play) => new Map(play.flatMap((share) => share.hosts.map((host) => [host, share] as const))),
  );
  const idleHosts = new Set(idle);
  const hostLists = event.hostLists.map((hosts) => hosts.filter((host) => !idleHosts.has(host)));
  const numbers = new Map<string, number>();
  const tasks = event.tasks.map((task) => ({
    ...task,
    readings: task.readings.map((reading) => {
      const { part, hosts } = reading;
      const key = JSON.stringify([hosts, task.play, task.handler, part.owner, part.company]);
      if (!numbers.has(key)) {
        const left = (hostLists[hosts] ?? []).filter((host) => isRun(shares[task.play]?.get(host), part, task.handler));
        numbers.set(key, hostLists.push(left) - 1);
      }
      return { ...reading, hosts: numbers.get(key) ?? -1 };
    }),
  }));
  return new Source({ ...event, hostLists, tasks }, locate, new Source(event, locate));
}
