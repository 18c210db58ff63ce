// A task can come up under several names on one host, as in a looped include. What it does under each is a part.
import { groupBy } from "../result/grouping.ts";
import type { Diff, TaskRef } from "../result/result.ts";
import type { Preview } from "./check-record.ts";

export interface Part {
  ref: TaskRef;
  previews: Preview[];
}

export interface PlannedPart {
  name: string;
  /** Where the task was then. Empty in a plan that did not keep it. */
  place: string;
  /** Its commands, if it was not previewed. */
  shown: string;
}

/** The diffs that the approved plan showed on a host, if they are at hand. */
export type ShownDiffs = (part: Pick<PlannedPart, "name" | "place">, host: string) => string;

export const placeOf = ({ play, file, line }: TaskRef): string => `${file}:${line} ${play}`;

/** `ref` is for what check mode did not come to. */
export function partsOf(previews: Preview[], ref: TaskRef): Part[] {
  return groupBy(previews, (each) => (each.ref ?? ref).name).map((own) => ({ ref: own[0].ref ?? ref, previews: own }));
}

/** It keeps only the texts, which for many hosts are a small part of the diffs. */
export function shownIn(diffs: Diff[]): ShownDiffs {
  const byPart = new Map<string, Map<string, string>>();
  for (const { task, hosts, text, attributes } of diffs) {
    const key = `${placeOf(task)}\n${task.name}`;
    const byHost = byPart.get(key) ?? new Map<string, string>();
    byPart.set(key, byHost);
    for (const host of attributes || text ? hosts : []) {
      const earlier = byHost.get(host)?.replace(/\n?$/, "\n") ?? "";
      byHost.set(host, earlier + (attributes || text));
    }
  }
  return ({ name, place }, host) => byPart.get(`${place}\n${name}`)?.get(host) ?? "";
}
