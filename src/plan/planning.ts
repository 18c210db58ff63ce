// What the plan and the fresh check of an apply have in common.
import { randomUUID } from "node:crypto";
import type { RunPluginSettings } from "../record/events.ts";
import type { HostState, Result, Target } from "../result/result.ts";
import type { Deployment, RunRequest } from "../services/services.ts";
import { ADDED_HOSTS, type Source } from "../source/source.ts";
import { digestOf } from "../text/digest.ts";
import { CheckRecord } from "./check-record.ts";

export const selectionOf = ({ tags, skipTags }: Target): string => digestOf(tags.toSorted(), skipTags.toSorted());

/** The shards of one workflow run share it, so that their plans are alike and fit one comment. */
export function newSalt(): string {
  const { GITHUB_REPOSITORY, GITHUB_RUN_ID } = process.env;
  return digestOf(GITHUB_RUN_ID ? [GITHUB_REPOSITORY, GITHUB_RUN_ID] : randomUUID());
}

/** A request that records a check, and the records of its attempts as they are made. */
export function checking(
  { redactor }: Deployment,
  previews: RunPluginSettings["previews"],
): Pick<RunRequest, "plugin" | "observe"> & { checks: CheckRecord[] } {
  const checks: CheckRecord[] = [];
  return {
    checks,
    plugin: { previews },
    observe() {
      checks.push(new CheckRecord(redactor));
      return checks.at(-1);
    },
  };
}

/** The check's hosts, and as `ok` those that only a real run may come to. */
export function hostsOf(
  check: Result,
  source: Source | undefined,
  { othersHosts }: Deployment,
): Map<string, HostState> {
  const states = new Map(check.hosts.map(({ name, state }) => [name, state]));
  const sawAddedHosts = check.hosts.some(({ name }) => !source?.has(name));
  for (const host of source?.hosts ?? []) {
    if (!states.has(host) && !othersHosts.has(host) && !(host === ADDED_HOSTS && sawAddedHosts)) states.set(host, "ok");
  }
  return states;
}
