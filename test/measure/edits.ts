// `npm run edits -- FIRST [COUNT]`: approval against plain Ansible. Most seeds give two edits, one of them harmless.
import { editTrial } from "../generated/edit-trial.ts";
import { runSeeds } from "./seeds.ts";

await runSeeds(editTrial, process.argv.slice(2), 50);
