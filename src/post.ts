// Cleans up after a step that could not do so itself.
import { cleanUpAfterStep } from "./action/after-step.ts";
import { removeFolders } from "./secrets/remove-folders.ts";

if (process.env.STATE_finished) removeFolders(JSON.parse(process.env.STATE_folders || "[]"));
else void cleanUpAfterStep(process.env);
