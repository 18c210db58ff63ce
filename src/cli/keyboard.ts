import { isatty } from "node:tty";
import type { TerminalSize } from "../process/child.ts";
import type { Keyboard } from "../step/frontend.ts";

/** The person's terminal, if there is one. */
export function findKeyboard(): Keyboard | undefined {
  // Asked first, since opening process.stdin makes a pipe non-blocking for all who share it.
  if (!isatty(0) || !isatty(1)) return undefined;
  const { stdin, stdout } = process;
  const size = (): TerminalSize => ({ columns: stdout.columns || 80, rows: stdout.rows || 24 });
  // A terminal that has hung up can be neither read nor restored, and SIGHUP is ending the run.
  stdin.on("error", () => {});
  return {
    size,
    attach(onKeys, resize) {
      const onResize = (): void => resize(size());
      stdin.setRawMode(true).on("data", onKeys).resume();
      stdout.on("resize", onResize);
      return () => {
        stdout.off("resize", onResize);
        stdin.off("data", onKeys).pause().setRawMode(false);
      };
    },
  };
}
