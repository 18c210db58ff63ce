// What a plan keeps for its apply. A digest may be cut short to save room, and is then compared as far as it goes.

/** Raise it when digests come to mean something else. A plan of another rule still opens, and approves nothing. */
export const PLAN_RULE = 2;

export const PENDING_KINDS = ["change", "unchecked", "quiet", "ran"] as const;

/** Positions in `texts`. */
export type StoredPart = [name: number, place: number, shown: number];

/** What a task would do on some of its role's hosts. */
export type StoredPending = [
  /** In its role. */
  position: number,
  /** How many tasks of other roles come before it. */
  offset: number,
  /** Null for all of the role's. */
  hostSet: number | null,
  kind: (typeof PENDING_KINDS)[number],
  /** In the form of plan/changes.ts. */
  changes: string[],
  /** Its name and its command, among `texts`; -1 if they are not kept. */
  name: number,
  shown: number,
  /** For each name that it came up under. A refusal shows what was approved by these. */
  ...parts: StoredPart[],
];

/** A role, or a play's own tasks, on hosts where its source is the same. */
export interface StoredRole {
  id: string;
  name: number;
  hostSet: number;
  source: string;
  /** Each task's identity and source. Left out of a large plan. */
  tasks: [id: string, source: string][];
  pending: StoredPending[];
}

export interface StoredPlan {
  /** The `PLAN_RULE` of the release that made it. */
  rule: number;
  salt: string;
  /** The run had secrets, so the digests of changes are slow ones too. */
  sealsChanges: boolean;
  /** Of the tags that selected its tasks. */
  selection: string;
  continuesOnErrors: boolean;
  madeAt: string;
  madeBy: string;
  /** A name that holds a secret is here as a digest. */
  hosts: string[];
  /** Those that the plan did not get through, by position. */
  heldBack: [host: number, state: "failed" | "unreachable" | "incomplete"][];
  /** For each host, the digests of its own variables. In a large plan there is one for them all, after a `*`. */
  own: string[];
  /** For each host, the index of the task after which its preview is partial, or -1. */
  partialAfter: number[];
  /** Written as a task's marks are. */
  hostSets: string[];
  texts: string[];
  /** Of every file and variable that was read, to name those that differ. */
  reads: string[];
  roles: StoredRole[];
  /** For a plan too large for even its roles: only a digest of all that it holds. */
  whole: string | null;
}
