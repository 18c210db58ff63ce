// `npm run stories -- FIRST [COUNT]`: hosts' stories against Ansible's log, each playbook in the mode that its seed picks.
import { MODES, storyTrial } from "../generated/story-trial.ts";
import { launch } from "../support/browser.ts";
import { runSeeds } from "./seeds.ts";

const modes = Object.keys(MODES);

async function trial([seed]) {
  const browser = await launch();
  return storyTrial(browser, seed, modes[seed % modes.length]).finally(() => browser.close());
}

await runSeeds(trial, process.argv.slice(2), 1);
