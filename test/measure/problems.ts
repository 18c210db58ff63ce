// `npm run problems -- FIRST [COUNT]`: `validate` on sound projects and on planted mistakes, judged by plain Ansible.
import { problemsTrial } from "../generated/problems-trial.ts";
import { runSeeds } from "./seeds.ts";

await runSeeds(problemsTrial, process.argv.slice(2), 2);
