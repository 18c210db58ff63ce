// Removes the secrets of a step that was killed before it could do so itself.
import { removeFolders } from "./secrets/remove-folders.ts";

removeFolders(JSON.parse(process.env.STATE_folders || "[]"));
