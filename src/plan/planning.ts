// What the plan and the fresh check of an apply have in common.
import { randomUUID } from "node:crypto";
import type { RunPluginSettings } from "../record/events.ts";
import type { HostState, Result, Target } from "../result/result.ts";
import type { Redactor } from "../secrets/redactor.ts";
import type { RunRequest } from "../services/services.ts";
import { ADDED_HOSTS, type Source } from "../source/source.ts";
import { digestOf } from "../text/digest.ts";
import { CheckRecord } from "./check-record.ts";

export const selectionOf = ({ tags, skipTags }: Target): string => digestOf(tags.toSorted(), skipTags.toSorted());

/** The shards of one workflow run share it, so that their plans are alike and fit one comment. */
export function newSalt(): string {
  const { GITHUB_REPOSITORY, GITHUB_RUN_ID } = process.env;
  return digestOf(GITHUB_RUN_ID ? [GITHUB_REPOSITORY, GITHUB_RUN_ID] : randomUUID());
}

/** The same request, with each of its attempts added to `checks` as it starts. */
export function recordedIn(
  checks: CheckRecord[],
  request: RunRequest,
  previews: RunPluginSettings["previews"],
  redactor: Redactor,
): RunRequest {
  return {
    ...request,
    plugin: { ...request.plugin, previews },
    observe({ diff }) {
      checks.push(new CheckRecord(redactor, diff));
      return checks.at(-1);
    },
  };
}

/** The check's hosts, and as `ok` those that only a real run may come to. */
export function hostsOf(
  check: Result,
  source: Source | undefined,
  othersHosts: ReadonlySet<string>,
): Map<string, HostState> {
  const states = new Map(check.hosts.map(({ name, state }) => [name, state]));
  const sawAddedHosts = check.hosts.some(({ name }) => !source?.has(name));
  for (const host of source?.hosts ?? []) {
    if (!states.has(host) && !othersHosts.has(host) && !(host === ADDED_HOSTS && sawAddedHosts)) states.set(host, "ok");
  }
  return states;
}
