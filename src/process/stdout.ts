import type { OutputSink } from "./child.ts";

export const stdoutSink = (): OutputSink => sinkOf(process.stdout);

/** Writes with backpressure. A reader that goes away must not end the run. */
export function sinkOf(stream: NodeJS.WriteStream): OutputSink {
  let broken = false;
  let full: Promise<void> | undefined;
  let release = (): void => {};
  const resume = (): void => {
    full = undefined;
    release();
  };
  stream.on("drain", resume).on("error", () => {
    broken = true;
    resume();
  });
  return (chunk) => {
    if (broken || stream.write(chunk)) return undefined;
    full ??= new Promise((resolve) => {
      release = resolve;
    });
    return full;
  };
}
