// `validate` on generated projects. Plain Ansible says which of them pass.
import { execFile } from "node:child_process";
import { cleanEnvironment, runAction } from "../support/action.ts";
import { folderWith } from "../support/folders.ts";
import { randomFrom } from "../support/random.ts";
import { sumOf } from "./host-state.ts";
import { problemsProject } from "./problems-project.ts";

function passesPlainly(files) {
  const options = { cwd: folderWith(files), env: cleanEnvironment(folderWith()) };
  return new Promise((resolve) => {
    execFile("ansible-playbook", ["-i", "hosts.ini", "site.yml"], options, (error) => resolve(!error)).stdin.end();
  });
}

async function trialOf(seed) {
  const { sound, broken, file, line } = problemsProject(randomFrom(seed));
  const problems = [];
  if (!(await passesPlainly(sound)) || (await passesPlainly(broken))) problems.push("plain Ansible disagrees");
  const passing = await runAction({ validate: true }, { files: sound });
  if (passing.code !== 0) problems.push(`a false alarm: ${passing.outputs.message}`);
  const failing = await runAction({ validate: true }, { files: broken });
  const isFound = failing.result.problems.some((each) => each.certain && each.file === file && each.line === line);
  if (!isFound || failing.outputs.reason !== "problems")
    problems.push(`missed ${file}:${line}: ${failing.outputs.message}`);
  return { projects: 1, found: Number(isFound), problems: problems.map((problem) => `seed ${seed}: ${problem}`) };
}

export const problemsTrial = async (seeds) => sumOf(await Promise.all(seeds.map(trialOf)));
