// What the plugin sends when it reads the source in place of a run. A number stands for a position in one of the lists.

/** What differs between two runs of one source, and is taken out before anything is digested. */
export interface RunDetails {
  /** Innermost first, each with the name that takes its place. */
  folders: [path: string, name: string][];
  commits: string[];
  secrets: string[];
  answers: Record<string, string>;
}

export interface SourceRead {
  /** `order` is of the values that tasks may give a variable, and `hosts` is a group's members or a play's. */
  kind: "task" | "keywords" | "variable" | "order" | "hosts" | "environment" | "prompt" | "file" | "code";
  name: string;
  /** Empty if it is not known. */
  file: string;
  /** `given` is from outside the checkout, as extra_vars and the environment are. */
  origin: "file" | "vault" | "inventory" | "given";
  /** A quick one, which must be sealed before it is stored, unless its origin is a plain file. */
  digest: string;
}

/** Why a real run could see this otherwise than check mode does. */
export interface Doubt {
  checkMode: boolean;
  /** The tasks whose results it reads. */
  results: number[];
}

/** What it takes to run a task without the rest of its play. */
export interface SourcePart {
  /** The outermost role that includes it; empty for the play's own tasks. */
  owner: string;
  /** The roles that depend on that one. */
  dependents: string[];
  /** It runs with whichever role does: in every play, or in its own. */
  company: "always" | "along" | null;
  /** The tasks that set something that it reads, and the includes that lead to it. */
  setters: number[];
  /** Among `otherHosts`: those whose facts, or values that tasks set, it reads. */
  others: number | null;
  /** Digests of the paths that it names on the host. */
  paths: string[];
}

/** What a task reads, at one time that a play comes to it, on hosts that read alike. */
export interface SourceReading {
  part: SourcePart;
  order: number;
  hosts: number;
  reads: number[];
  /** Those of `reads` that say where it runs, as whom, and with what consequences. */
  how: number[];
  /** The variables of which it reads each host's own value. */
  own: string[];
  condition: Doubt;
  content: Doubt;
  /** Rendering it runs a command on the runner. */
  runsCommand: boolean;
  shown: string;
  /** Why it could not be read; else empty. */
  unknown: string;
}

export interface SourceTask {
  play: number;
  path: string;
  action: string;
  written: string;
  role: string;
  handler: boolean;
  once: boolean;
  delegated: boolean;
  /** It is one of Ansible's own that only read, set variables or include. */
  changesNoHost: boolean;
  /** Its check_mode is, or may be, false. */
  runsInCheck: boolean;
  changedWhen: "never" | "set" | null;
  hasFailedWhen: boolean;
  /** A meta task such as end_play. */
  ends: boolean;
  /** It has the tag plan_varies. */
  varies: boolean;
  guarding: string[];
  rescuing: string[];
  /** For a handler, the tasks that can notify it. */
  notifiers: number[];
  /** A host on which it cannot run is in none. */
  readings: SourceReading[];
  /** Where it cannot run, and still registers that it was skipped. */
  skipped: SourceReading[];
}

export interface SourceEvent {
  event: "source";
  reads: SourceRead[];
  hostLists: string[][];
  otherHosts: string[][];
  /** Null if a script, a plugin or the command line gives some of the inventory. */
  inventoryFiles: string[] | null;
  /** By host and variable, a read. */
  own: Record<string, Record<string, number>>;
  /** `gathering` is the same for plays that gather the same facts, and empty for one that gathers none. */
  plays: { name: string; written: string; hosts: number; playbook: number; gathering: string }[];
  tasks: SourceTask[];
}
