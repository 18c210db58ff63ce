// The view, as the page is given it. A set of hosts is written like a task's marks, with any letter for a member.
import type { Span, Turn } from "../result/result.ts";
import type { HostGroup, Topic, View } from "../view/view.ts";

/** In a turn, the mark that its task has for the host. */
export const AS_THE_TASK = "a".charCodeAt(0);

export interface Place {
  text: string;
  url?: string;
}

export interface PageTask {
  play: string;
  name: string;
  /** Its own, and then the line that pulled it in, if that is another. */
  places: Place[];
  duration: number;
  marks: string;
  turns: Turn[];
  /** What it changed, it only would have. */
  isPreview: boolean;
}

export interface PageExcerpt {
  caption: string;
  /** Empty if it is for all of its entry's hosts. */
  hosts: string;
  text: string;
  isDiff: boolean;
  /** The file on the host, for a diff; else empty. */
  path: string;
}

export interface PageEntry {
  /** Among the page's tasks, or -1. */
  task: number;
  name: string;
  verb: string;
  hosts: string;
  places: Place[];
  remarks: string[];
  excerpts: PageExcerpt[];
}

export interface PageSection {
  topic: Topic;
  title: string;
  intro: string[];
  /** The header first. */
  table: string[][];
  entries: PageEntry[];
  outro: string;
  isFolded: boolean;
}

export interface Bar extends Span {
  label: string;
  isBatch: boolean;
}

export interface PageData extends Pick<View, "label" | "tone" | "title" | "headline" | "facts"> {
  /** The inventory and the like, and the commit. */
  target: Place[];
  notes: string[];
  help: Place | undefined;
  duration: number;
  /** The result's, and then those that the step only knew of. */
  hosts: string[];
  /** Each of the result's hosts' recap, as numbers with spaces between them. */
  counts: string[];
  groups: (Omit<HostGroup, "hosts"> & { hosts: string })[];
  tasks: PageTask[];
  sections: PageSection[];
  bars: Bar[];
}
