import type { FoldMarks } from "../log/folds.ts";
import type { OutputSink, Terminal, TerminalSize } from "../process/child.ts";
import type { LogEnding } from "../report/log-ending.ts";
import type { Report } from "../report/report.ts";
import type { Note } from "../result/result.ts";

/** What a step hands back. Its files are written, and the rest is the front end's to time. */
export interface StepReport extends Report {
  /** Writes the job summary and the comment. */
  publish(): Promise<LogEnding>;
  /** A warning for each report that was asked for and could not be written. */
  unwritten: Note[];
}

/** What differs between the action and the command line. */
export interface Frontend {
  /** Where `directory` starts from. */
  cwd: string;
  /** What task files are reported relative to. */
  workspace: string;
  temp: string;
  /** Set where there is no Actions cache to keep records in. */
  stateFolder?: string;
  /** The folder of the built files. */
  assets: string;
  colour: boolean;
  print: OutputSink;
  /** Set where the log's viewer can fold. */
  foldMarks?: FoldMarks;
  /** Set when debug lines are wanted. */
  debug?: (line: string) => void;
  mask(secret: string): void;
  /** Called before any secret is written or any process started, for whoever cleans up after a kill. */
  remember(traces: Traces): void;
  /** Set when a person is at the terminal. */
  keyboard?: Keyboard;
  /** Set when the caller is to get what ansible-playbook itself would give. */
  passthrough?: Passthrough;
}

export interface Passthrough {
  /** Ansible's arguments, as typed. */
  words: string[];
  /** The caller's stdout and stderr, or the one stream that is both. */
  streams: OutputSink[];
  /** Ansible's stdin is a terminal, so a person can answer it. */
  readsTerminal: boolean;
  /** Takes the exit code of the run that the caller saw. */
  onExit(code: number): void;
}

export interface Traces {
  folders: string[];
  /** Marks the step's processes. */
  tag: string;
  asRoot: boolean;
}

export interface Keyboard {
  size(): TerminalSize;
  /** Passes on keys and window sizes until the returned function is called. */
  attach(onKeys: (keys: Buffer) => void, resize: Terminal["resize"]): () => void;
}
