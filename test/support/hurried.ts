import { join } from "node:path";
import { folderWith } from "./folders.ts";

/** Variables under which the action's timers of some lengths, in milliseconds, take others. */
export function hurried(lengths) {
  const hook = `const lengths = ${JSON.stringify(lengths)};
for (const name of ["setTimeout", "setInterval"]) {
  const real = globalThis[name];
  globalThis[name] = (work, ms, ...rest) => real(work, lengths[ms] ?? ms, ...rest);
}`;
  return { NODE_OPTIONS: `--require ${join(folderWith({ "hurried.cjs": hook }), "hurried.cjs")}` };
}
