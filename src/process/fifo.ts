import { execFileSync } from "node:child_process";
import { constants, openSync } from "node:fs";
import { Socket } from "node:net";
import type { Duplex } from "node:stream";
import { deliver, type OutputSink } from "./child.ts";
import { EndMarker } from "./end-marker.ts";
import { PolledPipe } from "./polled-pipe.ts";

/** Named pipes pass through sudo, which closes inherited descriptors. Node cannot make one itself. */
export function makeFifos(paths: string[]): void {
  const PATH = `${process.env.PATH}:/usr/bin:/bin`;
  execFileSync("mkfifo", ["-m", "600", ...paths], { stdio: "ignore", env: { PATH } });
}

export interface FifoReader {
  /** Resolves once all that was written before the call has reached the sink, and closes the pipe. */
  drain(): Promise<void>;
}

/** On macOS, a blocking write of more than 8 KiB to a named pipe never wakes a reader that waits in kqueue, as Node's does. */
const mustPoll = (): boolean => process.platform === "darwin" || process.env.PLAYBOOK_ACTION_POLL_PIPES === "1";

export function readFifo(path: string, sink: OutputSink): FifoReader {
  const open = (flags: number): Duplex => {
    const fd = openSync(path, flags | constants.O_NONBLOCK);
    const readable = flags === constants.O_RDONLY;
    return mustPoll() ? new PolledPipe(fd) : new Socket({ fd, readable, writable: !readable });
  };
  const reader = open(constants.O_RDONLY);
  // Our own write end keeps EOF away, and queues the marker behind all that the child wrote.
  const writer = open(constants.O_WRONLY);
  const marker = new EndMarker();
  const markerSeen = new Promise<void>((resolve, reject) => {
    reader.on("error", reject);
    writer.on("error", reject);
    reader.on("data", (chunk: Buffer) => {
      const data = marker.push(chunk);
      if (marker.trailer !== undefined) resolve();
      deliver(data, sink, reader);
    });
  });
  return {
    async drain() {
      writer.write(marker.text);
      try {
        await markerSeen;
      } finally {
        reader.destroy();
        writer.destroy();
      }
    },
  };
}
