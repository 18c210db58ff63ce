// What every report says of a result. The summary, the comment, the page and the terminal only draw it.
import type { Location, Note, TaskRef } from "../result/result.ts";

/** A plain string is the action's own words, with code between backticks. All else is from users and hosts. */
export type Words = (string | { text: string } | { names: string[] } | { hosts: string[] })[];

/** Text from hosts: a message, a command or a diff. */
export interface Excerpt {
  /** Such as `Approved:`. */
  caption: string;
  /** Empty if it is for all of its entry's hosts. */
  hosts: string[];
  text: string;
  diff?: { path: string; attributes: string; size: string; remark: string };
}

/** A task, a role or another item, with the hosts that it concerns. */
export interface Entry {
  task?: TaskRef;
  /** In place of a task. */
  subject?: Words;
  /** What joins it to its hosts, if not `on`. */
  verb?: string;
  hosts: string[];
  remarks?: Words[];
  excerpts?: Excerpt[];
  places?: Location[];
}

export type Topic =
  | "failure"
  | "problem"
  | "trouble"
  | "refusal"
  | "rendered"
  | "affected"
  | "wide"
  | "unchecked"
  | "change"
  | "handled"
  | "rescued"
  | "extra";

export interface Table {
  header: string[];
  rows: Words[][];
  /** What a row is. */
  noun: string;
}

export interface Section {
  topic: Topic;
  /** It holds the section's count, if there is one. */
  title: string;
  intro?: Words[];
  table?: Table;
  entries: Entry[];
  outro?: string;
  /** It is for those who ask. */
  isFolded?: boolean;
  byRole?: boolean;
  /** All of it is text from hosts. */
  isOutput?: boolean;
  /** Its texts are those that Git shows in the clear, so a comment has them too. */
  isPublic?: boolean;
}

export interface HostGroup {
  outcome: string;
  icon: string;
  isBad: boolean;
  hosts: string[];
}

export interface View {
  /** What the step was, and how it ended, such as `Plan failed`. */
  label: string;
  tone: "good" | "bad" | "stopped" | "unsure" | "neutral";
  title: string;
  headline: string;
  /** What else went wrong. */
  problems: string[];
  facts: string[];
  /** What a plan, or an apply of one, is for. */
  target: Words[];
  commit: string | undefined;
  notes: Note[];
  hints: string[];
  /** The entry of the troubleshooting page that helps, if any does. */
  help: string | undefined;
  /** Worst first. Each host is in one. */
  hosts: HostGroup[];
  sections: Section[];
}
