export type Environment = Record<string, string>;

export interface Command {
  file: string;
  args: string[];
  cwd: string;
  env: Environment;
}

/** Takes a chunk of output. A returned promise pauses the reading, so a slow reader holds the writer back and memory stays flat. */
export type OutputSink = (chunk: Buffer) => Promise<void> | undefined;

export interface Exit {
  /** 128+n for signal n. */
  code: number;
  signal: string | null;
  /** Every byte written before the exit was read. */
  drained: boolean;
}

export interface Child {
  exit: Promise<Exit>;
  /** Set on a terminal only. */
  terminal?: Terminal;
}

export interface Terminal {
  /** The keeper has to outlive a stop, or the output cannot be drained. */
  keeperPid: number;
  type(keys: string | Buffer): void;
  resize(size: TerminalSize): void;
}

export interface TerminalSize {
  columns: number;
  rows: number;
}

export interface Pausable {
  pause(): void;
  resume(): void;
}

/** Hands a chunk on, and holds its source back for as long as the sink asks. */
export function deliver(chunk: Buffer, sink: OutputSink, source: Pausable): void {
  const ready = chunk.length > 0 ? sink(chunk) : undefined;
  if (!ready) return;
  source.pause();
  void ready.then(() => source.resume());
}
