import {
  closeSync,
  existsSync,
  ftruncateSync,
  openSync,
  readSync,
  statfsSync,
  writeFileSync,
  writeSync,
} from "node:fs";
import { dirname } from "node:path";
import { lastBytes } from "../text/cut.ts";
import { messageOf } from "../text/words.ts";

/** More than any caller asks of `tail`. */
const TAIL_BYTES = 300_000;
/** What a full disk gets back at once, for Ansible's own files and the reports. */
const RELIEF_BYTES = 64 * 2 ** 20;

/** The log on disk. It is the least needed of the step's files, so on a full disk it gives way to the others. */
export class LogFile {
  /** Why the file is not whole. */
  problem: string | undefined;
  /** Bytes of log so far, whether or not the file has them. */
  size = 0;
  readonly #path: string;
  readonly #fd: number;
  #stored = 0;
  /** The end of the log goes round and round in here, so that it outlives the file. */
  readonly #ring = Buffer.allocUnsafe(TAIL_BYTES);

  constructor(path: string) {
    this.#path = path;
    this.#fd = openSync(path, "w+", 0o600);
  }

  append(data: Buffer): void {
    const kept = data.subarray(-TAIL_BYTES);
    this.size += data.length;
    kept.copy(this.#ring, 0, kept.copy(this.#ring, (this.size - kept.length) % TAIL_BYTES));
    if (this.problem) return;
    try {
      writeFileSync(this.#fd, data);
      this.#stored += data.length;
    } catch (error) {
      this.#giveWay(RELIEF_BYTES, messageOf(error)); // A full disk must not stop a deployment halfway.
    }
  }

  /** Up to `max` bytes from the end of the log, but none from before the offset `since`. */
  tail(max: number, since = 0): string {
    const end = this.size % TAIL_BYTES;
    const inOrder = Buffer.concat([this.#ring.subarray(end), this.#ring.subarray(0, end)]);
    return lastBytes(inOrder.subarray(TAIL_BYTES - Math.min(this.size - since, TAIL_BYTES)), max);
  }

  /** Shortens the file if its disk lacks this much room. Says whether it did. */
  makeRoom(bytes: number): boolean {
    const { bavail, bsize } = statfsSync(dirname(this.#path));
    const lacking = bytes - bavail * bsize;
    if (lacking <= 0 || this.#stored === 0) return false;
    this.#giveWay(lacking, "the disk had no room for the outputs and the reports");
    return true;
  }

  /** Puts the file back, if a task has removed it. */
  restore(): void {
    if (existsSync(this.#path)) return;
    const [copy, chunk] = [openSync(this.#path, "w", 0o600), Buffer.allocUnsafe(2 ** 20)];
    for (let at = 0; at < this.#stored; )
      at += writeSync(copy, chunk, 0, readSync(this.#fd, chunk, 0, chunk.length, at));
    closeSync(copy);
  }

  close(): void {
    closeSync(this.#fd);
  }

  #giveWay(bytes: number, problem: string): void {
    this.problem ??= problem;
    this.#stored = Math.max(0, this.#stored - bytes);
    try {
      ftruncateSync(this.#fd, this.#stored);
    } catch {
      // It was not for want of room, then.
    }
  }
}
