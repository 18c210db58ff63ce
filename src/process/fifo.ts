import { execFileSync } from "node:child_process";
import { constants, openSync } from "node:fs";
import { Socket } from "node:net";
import { deliver, type OutputSink } from "./child.ts";
import { EndMarker } from "./end-marker.ts";

/** Named pipes pass through sudo, which closes inherited descriptors. Node cannot make one itself. */
export function makeFifos(paths: string[]): void {
  const PATH = `${process.env.PATH}:/usr/bin:/bin`;
  execFileSync("mkfifo", ["-m", "600", ...paths], { stdio: "ignore", env: { PATH } });
}

export interface FifoReader {
  /** Resolves once all that was written before the call has reached the sink, and closes the pipe. */
  drain(): Promise<void>;
}

export function readFifo(path: string, sink: OutputSink): FifoReader {
  const open = (flags: number): number => openSync(path, flags | constants.O_NONBLOCK);
  const reader = new Socket({ fd: open(constants.O_RDONLY), readable: true, writable: false });
  // Our own write end keeps EOF away, and queues the marker behind all that the child wrote.
  const writer = new Socket({ fd: open(constants.O_WRONLY), readable: false, writable: true });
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
