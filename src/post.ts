// Cleans up after a step that could not do so itself.
import { removeFolders } from "./secrets/remove-folders.ts";

if (process.env.STATE_finished) {
  removeFolders(JSON.parse(process.env.STATE_folders || "[]"));
} else {
  void import("./action/after-step.ts").then(({ cleanUpAfterStep }) => cleanUpAfterStep(process.env));
}
