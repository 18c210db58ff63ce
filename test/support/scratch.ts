import { chmodSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** One folder for all that the tests write. Its name is short, since sockets live below it. */
export default function setup() {
  const scratch = mkdtempSync(join(tmpdir(), "t"));
  chmodSync(scratch, 0o755);
  process.env.TEST_SCRATCH = scratch;
  return () => rmSync(scratch, { recursive: true, force: true });
}
