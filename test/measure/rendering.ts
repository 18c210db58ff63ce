// `npm run rendering -- diffs|gate|secrets FIRST [COUNT]`: rendered changes against plain Ansible, and for leaks.
import { diffTrial, gateTrial } from "../generated/rendering-trial.ts";
import { renderedSecretTrial } from "../generated/secret-trial.ts";
import { runSeeds } from "./seeds.ts";

const [kind, ...numbers] = process.argv.slice(2);
async function secrets([seed, ...others]) {
  const count = others.length + 1;
  const leaks = await Promise.all([true, false].map((hasPassword) => renderedSecretTrial(seed, count, hasPassword)));
  return { secrets: count, problems: leaks.flat() };
}

await runSeeds({ diffs: diffTrial, gate: gateTrial, secrets }[kind], numbers, 25);
