import { execFile } from "node:child_process";
import { chmodSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

/** One folder for all that the tests write. Its name is short, since sockets live below it. */
export default function setup() {
  const scratch = mkdtempSync(join(tmpdir(), "t"));
  chmodSync(scratch, 0o755);
  process.env.TEST_SCRATCH = scratch;
  // Not rmSync: while that blocks, vitest cannot see its last worker end, and after 10 s it reports a timeout.
  return () => promisify(execFile)("rm", ["-rf", scratch]);
}
