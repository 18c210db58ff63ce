import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname } from "node:path";
import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

const shellAsText = {
  name: "shell-as-text",
  load: (id) => (id.endsWith(".sh") ? `export default ${JSON.stringify(readFileSync(id, "utf8"))}` : undefined),
};

/** The files that start Ansible go first, so that the quick ones fill the cores at the end. */
class SlowFirst extends BaseSequencer {
  async sort(files) {
    const isQuick = ({ moduleId }) => /(?:unit|replay)$/.test(dirname(moduleId));
    return (await super.sort(files)).sort((a, b) => isQuick(a) - isQuick(b));
  }
}

export default defineConfig({
  plugins: [shellAsText],
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: "test/support/scratch.ts",
    // More than the cores, since some tests only wait for a timeout.
    maxWorkers: availableParallelism() + 1,
    maxConcurrency: 3,
    sequence: { sequencer: SlowFirst },
    // Only a guard against a hang.
    testTimeout: 180_000,
    hookTimeout: 60_000,
  },
});
