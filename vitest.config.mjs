import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const shellAsText = {
  name: "shell-as-text",
  load: (id) => (id.endsWith(".sh") ? `export default ${JSON.stringify(readFileSync(id, "utf8"))}` : undefined),
};

export default defineConfig({
  plugins: [shellAsText],
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: "test/support/scratch.ts",
    // The tests wait for Ansible, so the main process needs no core of its own.
    maxWorkers: availableParallelism(),
    maxConcurrency: 2,
    // Only a guard against a hang.
    testTimeout: 180_000,
    hookTimeout: 60_000,
  },
});
