// What the plugin sends when it renders tasks in place of a run. `rendering/stamps.py` describes the placeholders in it.

/** What some hosts of a play get, by the tasks' keys. */
export interface RenderShare {
  hosts: string[];
  rendered: string[];
  /** These are gone through only for what they set or include. */
  needed: string[];
}

export interface RenderRequest {
  /** The real path of the checkout or of its copy, and the one that texts are to show in its place. */
  root: string;
  shownRoot: string;
  /** From `root`: the files that Git shows in the clear. */
  clearFiles: string[];
  /** Null unless those alone give it. */
  inventory: string[] | null;
  /** Whether a closed vault could define even a name that is written as optional, with `default` or `is defined`. */
  isStrict: boolean;
  /** The same for both sides, and never stored. */
  salt: string;
  /** For each playbook, and each of its plays. */
  shares: RenderShare[][][];
}

/** What a task, or one item of its loop, would send. */
export interface Rendering {
  /** Among the plays of all the playbooks. */
  play: number;
  key: string;
  action: string;
  /** Its arguments, and the keywords that have an effect. A list or a mapping has a line for each item. */
  options: Record<string, string | string[]>;
  /** The file on the host. */
  path: string | null;
  text: string | null;
  /** The file on the runner from which `text` was made; else empty. */
  source: string;
  /** A variable may have an effect that is not shown: an earlier task could have set any, or its plugin reads more. */
  isOpen: boolean;
  isItem: boolean;
  /** A closed vault was taken not to define an optional name. */
  hasAssumed: boolean;
  /** Why no report may show its texts. */
  hidden: "" | "no_log" | "diff" | "secret";
}

/** They are numbered in the order in which they come. */
export interface RenderingEvent extends Rendering {
  event: "rendering";
}

export interface RenderedEvent {
  event: "rendered";
  /** The numbers of each host's renderings, in their order. */
  hosts: Record<string, number[]>;
  /** The hosts on which some task may not have been found, as behind an include whose name is not known. */
  lost: string[];
  /** By the position of each play that was gone through: the keywords that its tasks do not inherit. */
  keywords: Record<string, string[]>;
  /** The files that were read. */
  opened: string[];
}
