import type { OutputSink } from "./child.ts";

/** Writes to this process's stdout with backpressure. A reader that goes away must not end the run. */
export function stdoutSink(): OutputSink {
  let broken = false;
  let full: Promise<void> | undefined;
  let release = (): void => {};
  const resume = (): void => {
    full = undefined;
    release();
  };
  process.stdout.on("drain", resume).on("error", () => {
    broken = true;
    resume();
  });
  return (chunk) => {
    if (broken || process.stdout.write(chunk)) return undefined;
    full ??= new Promise((resolve) => {
      release = resolve;
    });
    return full;
  };
}
