// Which features cannot do without which of Ansible's internals. The plugin only reports what it found.
import type { Settings } from "../inputs/settings.ts";
import type { Internal } from "../record/events.ts";
import { type Fault, fault } from "../result/result.ts";
import type { Tolerance } from "../result/verdict.ts";

/** A feature that the step asks for, and that must either work or keep Ansible from deploying. */
export interface Guard {
  feature: string;
  needs: Internal[];
  /** What to do, other than changing Ansible. */
  wayOut: string;
}

export function guardsOf({ run, report: { gates } }: Settings): Guard[] {
  const tolerates = (tolerance: Tolerance): boolean => Object.values(tolerance).some((amount) => amount > 0);
  const input = (feature: string, isSet: unknown, ...needs: Internal[]): Guard[] =>
    isSet ? [{ feature, needs, wayOut: `do without ${feature}` }] : [];
  const vault: Guard = {
    feature: "redact_vault",
    needs: run.redacts ? ["vault", "stores", "diffs"] : ["vault", "stores"],
    wayOut: "set redact_vault: false, which lets vault contents into the log",
  };
  return [
    ...input("fail_on", gates.failOn.length > 0, "tracking"),
    ...input("approved_plan", run.approvedPlan, "tracking", "source", "overwrites"),
    ...input("changed_since", run.changedSince, "tracking", "source", "skipping"),
    ...input("check_mode", run.checkMode, "tracking"),
    ...input("idempotence", run.idempotence, "tracking"),
    // The recap does not show the hosts that a failure cut short, so none could be tolerated, retried or merged.
    ...input("max_failed_hosts", tolerates(gates.maxFailedHosts), "tracking"),
    ...input("max_unreachable_hosts", tolerates(gates.maxUnreachableHosts), "tracking"),
    ...input("retries", run.retries > 0, "tracking"),
    ...input("shard", run.shard, "tracking"),
    ...input("answers", run.answers.size > 0, "tracking", "prompts"),
    ...input("tty", run.terminal === "needed", "prompts"),
    ...input("known_hosts", run.access.knownHosts, "ssh"),
    ...input("redact_lookups", run.redactLookups.length > 0, "stores", "diffs"),
    ...(run.redactVault ? [vault] : []),
  ];
}

/** Null if every guard is in place. */
export function refusalOf(guards: Guard[], missing: Internal[], version: string): Fault | null {
  const open = guards.filter(({ needs }) => needs.some((internal) => missing.includes(internal)));
  if (open.length === 0) return null;
  const all = (part: "feature" | "wayOut"): string => open.map((guard) => guard[part]).join(" and ");
  const wrapper = missing.includes("vault") ? " If ansible-playbook is a wrapper, it must pass PYTHONPATH on." : "";
  return fault(
    "setup_error",
    `Nothing ran, because ${all("feature")} cannot work with ansible-core ${version}, whose internals are not as this action expects. ` +
      `Update the action, choose another Ansible with ansible_version, or ${all("wayOut")}.${wrapper}`,
  );
}
