// What the page is given. A set of hosts is written like a task's marks, with any letter for a member.
import type { Attempt, HostState, Span } from "../result/result.ts";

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
}

/** A failure, a diff, or a command that a plan could not preview. */
export interface Finding {
  task: number;
  kind: "failure" | "handled" | "diff" | "command";
  label: string;
  hosts: string;
  text: string;
}

export interface Bar extends Span {
  label: string;
  isBatch: boolean;
}

export interface PageData {
  title: string;
  status: "success" | "failure" | "cancelled";
  message: string;
  facts: string[];
  notes: string[];
  faultDetail: string;
  checkMode: boolean;
  duration: number;
  hosts: string[];
  /** For the hosts that did not end ok. */
  states: Partial<Record<HostState, string>>;
  tasks: PageTask[];
  findings: Finding[];
  bars: Bar[];
  attempts: (Pick<Attempt, "hostCount" | "duration"> & { recovered: number; remaining: number })[];
}
