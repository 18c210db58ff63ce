import type { ReportSettings } from "../report/report.ts";
import type { Source } from "../secrets/private-folder.ts";
import type { AnsibleOption } from "./ansible-options.ts";
import type { AnsibleVersion, PythonPackages } from "./python.ts";
import type { VaultId } from "./vault-ids.ts";

export const RETRY_ON = ["unreachable", "failed"] as const;
export type RetryOn = (typeof RETRY_ON)[number];

export interface GalaxyEntry {
  kind: "role" | "collection";
  /** As it is installed. Empty for a collection that only its source can name. */
  name: string;
  /** A version, a range or a Git ref. Empty is any. */
  version: string;
  /** A URL or a path. Empty if it comes from Galaxy. */
  source: string;
}

export interface Requirements {
  source: Source;
  kinds: ("role" | "collection")[];
  text: string;
  entries: GalaxyEntry[];
  /** Every entry names one version, though its dependencies may not. */
  isPinned: boolean;
}

export interface AccessSettings {
  user: string;
  keys: string[];
  /** Lines as in a `-cert.pub` file. */
  certificates: string[];
  keyPassphrase: string;
  knownHosts: string;
  vaultPassword: string;
  vaultIds: VaultId[];
  becomePassword: string;
  sshPassword: string;
}

export interface RunSettings {
  playbooks: string[];
  inventory: Source[];
  /** Host patterns. Null is no limit; an empty list selects no host. */
  limit: string[] | null;
  tags: string[];
  skipTags: string[];
  /** Files, or a word that is to reach Ansible as it is. */
  extraVars: (Source | { word: string })[];
  /** From `options`, less its playbooks and its limit. */
  options: AnsibleOption[];
  checkMode: boolean;
  diff: boolean;
  /** Globs of result files, or the comment. */
  approvedPlan: string[] | "pull_request" | null;
  checkErrors: "fail" | "continue";
  /** Names of variables, and `task: <pattern>`. */
  planVaries: string[];
  /** `last_apply`, `ever`, or else a Git ref. Empty runs everything and records nothing. */
  changedSince: string;
  impactOnly: boolean;
  validate: boolean;
  /** A Git ref; else empty. */
  compareWith: string;
  listOnly: boolean;
  configuration: string;
  ansibleVersion: AnsibleVersion | null;
  pythonPackages: PythonPackages | null;
  requirements: Requirements | null;
  cache: boolean;
  mitogen: boolean;
  access: AccessSettings;
  /** `redact` has values. */
  redacts: boolean;
  redactVault: boolean;
  redactLookups: string[];
  sudo: boolean;
  noColor: boolean;
  terminal: "needed" | "preferred" | "none";
  answers: Map<string, string>;
  /** Seconds. */
  timeout: number | null;
  idleTimeout: number | null;
  idempotence: boolean;
  retries: number;
  retryOn: RetryOn[];
  retryDelay: number;
  fast: boolean;
  shard: { index: number; total: number } | null;
}

export interface Settings {
  directory: string;
  report: ReportSettings;
  run: RunSettings;
  /** Globs. When there are any, nothing runs. */
  merge: string[];
  /** Each names its input. When there are any, nothing runs and the inputs concerned hold their defaults. */
  problems: string[];
  warnings: string[];
  notices: string[];
}
