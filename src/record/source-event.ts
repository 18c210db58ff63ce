// What the plugin sends when it reads the source in place of a run. A number stands for a position in one of the lists.

/** What differs between two runs of one source. */
export interface RunDetails {
  /** Innermost first, each with the name that takes its place. */
  folders: [path: string, name: string][];
  commits: string[];
  secrets: string[];
}

export interface SourceRequest extends RunDetails {
  answers: Record<string, string>;
  /** The real path of the checkout. */
  root: string;
  /** From `root`. Null without Git, when all files count but the step's own. */
  trackedFiles: string[] | null;
  stepFiles: string[];
}

export type ReadKind =
  | "task"
  | "keywords"
  | "order"
  | "variable"
  | "hosts"
  | "environment"
  | "prompt"
  | "setting"
  | "file"
  | "code"
  | "checkout";

/** `given` is from outside the checkout, as extra_vars and the environment are. */
export type ReadOrigin = "file" | "vault" | "inventory" | "given";

/** Its digests are quick ones. Those of a value must be sealed before they are stored. */
export interface SourceRead {
  /** `order` is of the tasks that set what is read, and `hosts` is a group's members or a play's. */
  kind: ReadKind;
  name: string;
  /** Empty if it is not known. */
  file: string;
  origin: ReadOrigin;
  digest: string;
  /** Without the run's commit id and secrets. Empty for what may differ between a plan and its apply, as the login may. */
  portable: string;
}

/** Why a real run could see this otherwise than check mode does. */
export interface CheckDependence {
  checkMode: boolean;
  /** For each result that it reads, the tasks that could give it. */
  results: number[][];
}

/** What a task could read, on hosts that read alike. */
export interface SourceReading {
  hosts: number;
  reads: number[];
  /** Those of `reads` that say where it runs, as whom, and with what consequences. */
  how: number[];
  /** The variables of which it reads each host's own value. */
  own: string[];
  condition: CheckDependence;
  content: CheckDependence;
  /** The tasks that could set something that it reads or that lead to it: on its own host, and on those of `others`. */
  needs: number[];
  needsElsewhere: number[];
  /** A list of the hosts of which it reads facts, or values that tasks set. */
  others: number | null;
  readsFacts: boolean;
  /** Those of the tasks that it needs whose outcome it reads. */
  follows: number[];
  /** Those that it names on its host, with `*` for what is not known. */
  paths: string[];
  /** It could remove them. */
  removes: boolean;
  /** It sets a name to a time, a random value or the like, on which all that read it must agree. */
  setsAnew: boolean;
  /** For a delegated task that names any: a list of the hosts on which those paths could be. */
  delegates: number | null;
  /** Rendering it runs a command on the runner. */
  runsCommand: boolean;
  wide: { scope: "checkout" | "variables" | "role"; why: string }[];
  shown: string;
  /** Why it could not be read; else empty. */
  unknown: string;
}

/** What it takes to run a task, or to skip it, without changing what the rest of the run does. */
export interface SkippingRule {
  /** The same for this task in a run. */
  key: string;
  /** The outermost role that includes it; empty for the play's own tasks. */
  owner: string;
  /** For a role's entry: the roles that it depends on. */
  dependencies: string[];
  /** It is kept if anything runs: anywhere, on its host, or in its play on its host. */
  runsWith: "run" | "host" | "play" | null;
  /** It can run without the rest of its role. */
  runsAlone: boolean;
  /** One host can run it for others, so it must be left the same choice of hosts. */
  needsAllHosts: boolean;
}

export interface SourceTask {
  play: number;
  path: string;
  action: string;
  written: string;
  role: string;
  handler: boolean;
  /** An import or a role's entry, which never comes up in a run. */
  isStatic: boolean;
  /** It is in `pre_tasks` or `post_tasks`, which have flushes of their own, or in the play's own rescue. */
  isAroundRoles: boolean;
  once: boolean;
  delegated: boolean;
  /** It is known to only read, set variables or include. */
  changesNoHost: boolean;
  /** Its check_mode is, or may be, false. */
  runsInCheck: boolean;
  changedWhen: "never" | "set" | null;
  hasFailedWhen: boolean;
  /** A meta task such as end_play. */
  ends: boolean;
  /** It has the tag plan_varies. */
  varies: boolean;
  /** The blocks whose rescue could catch its failure, and those in its own file whose rescue it is part of. */
  guarding: string[];
  rescuing: string[];
  /** The tasks that include its file, that can notify it, and that are in the rescues of `guarding`. */
  includers: number[];
  notifiers: number[];
  rescuers: number[];
  skipping: SkippingRule;
  readings: SourceReading[];
}

export interface SourceEvent {
  event: "source";
  reads: SourceRead[];
  hostLists: string[][];
  /** Null if a script, a plugin or the command line gives some of the inventory. */
  inventoryFiles: string[] | null;
  /** By host and variable, a read. */
  own: Record<string, Record<string, number>>;
  /** `gathering` is the same for plays that gather the same facts, and empty for one that gathers none. */
  plays: { name: string; written: string; hosts: number; playbook: number; gathering: string; hasBatches: boolean }[];
  /** Each where a run would first come to it, with a play's handlers last. */
  tasks: SourceTask[];
}
