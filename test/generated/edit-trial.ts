// Plans a repository of generated cases, edits each, and holds the apply to what plain Ansible does.
import { rmSync } from "node:fs";
import { runAction } from "../support/action.ts";
import { filesUnder } from "../support/folders.ts";
import { randomFrom } from "../support/random.ts";
import { VAULT_PASSWORD } from "../support/vault.ts";
import { hasWideAnswer, makeCase, partsOf } from "./cases.ts";
import { editCase } from "./edits.ts";
import { freshHosts, isHostOf, readState, runPlainAnsible, stateOf, sumOf } from "./host-state.ts";
import { assembleRepository } from "./repositories.ts";

function runStep(cases, hostFolders, inputs) {
  const { files, extraVars, env } = assembleRepository(cases);
  const given = { vault_password: VAULT_PASSWORD, extra_vars: JSON.stringify(extraVars) };
  return runAction({ ...given, ...inputs }, { files, env: { ...env, HOST_FOLDERS: hostFolders } });
}

const describe = (made) => `${made.id} (${made.edit}; ${made.uses.join(", ")})`;
const entriesFor = (entries, { id }) => entries.filter(({ hosts }) => hosts.some((host) => isHostOf(id, host)));

/** Each case gets one edit that may matter and, unless it has a wide answer, another that is harmless. */
export async function editTrial(seeds) {
  const cases = seeds.map((seed) => makeCase(seed, { roles: seed % 8 === 0 ? 2 : 1 }));
  const trials = [];
  for (const part of partsOf(cases, hasWideAnswer))
    trials.push(await inOneRepository(...[cases, seeds].map((all) => part.map((at) => all[at]))));
  return sumOf(trials);
}

async function inOneRepository(cases, seeds) {
  const isWide = cases.some(hasWideAnswer);
  const [edited, harmless] = [false, true].map((isHarmless) =>
    cases.map((made, at) => editCase(made, randomFrom(-seeds[at]), { isHarmless })),
  );
  const before = await runPlainAnsible(assembleRepository(cases));
  const repository = assembleRepository(edited);
  const after = await runPlainAnsible(repository);
  const changing = edited.filter((made) => stateOf(before, made) !== stateOf(after, made));

  const hostFolders = freshHosts([...repository.hosts, ...assembleRepository(cases).hosts]);
  const plan = await runStep(cases, hostFolders, { check_mode: true, diff: true });
  if (plan.outputs.status !== "success") throw new Error(`The plan failed: ${plan.lastMessage}`);
  const apply = (versions, inputs) =>
    runStep(versions, hostFolders, { approved_plan: plan.outputs.result_file, ...inputs });
  const problems = await unrefused(changing, cases, apply);
  if (Object.keys(readState(hostFolders)).length > 0) problems.push("a plan or a refused apply wrote to a host");
  for (const path of filesUnder(hostFolders)) rmSync(path);
  if (!isWide) problems.push(...wronglyApplied(harmless, await apply(harmless), before, readState(hostFolders)));
  return { problems, edits: cases.length, changing: changing.length, harmless: isWide ? 0 : cases.length };
}

/** A refusal before the fresh check hides the others, so those that are left get another step without it. */
async function unrefused(changing, cases, apply, refused = []) {
  if (changing.length === 0) return [];
  const versions = cases.map((made) => changing.find(({ id }) => id === made.id) ?? made);
  const limit = refused.length > 0 ? ["all", "localhost", ...refused.map((host) => `!${host}`)].join() : "";
  const { result, lastMessage } = await apply(versions, { limit });
  const outside = result.reason === "plan_changed" ? result.approval.outside : [];
  const left = changing.filter((made) => entriesFor(outside, made).length === 0);
  const hosts = [...new Set([...refused, ...outside.flatMap((refusal) => refusal.hosts)])].filter(
    (host) => host !== "localhost",
  );
  if (hosts.length > refused.length) return unrefused(left, cases, apply, hosts);
  return left.map((made) => `not refused: ${describe(made)}: ${lastMessage}`);
}

function wronglyApplied(harmless, { result, lastMessage }, expected, state) {
  if (!result.approval) return [`the harmless edits were not applied: ${lastMessage}`];
  const { applied, outside, unplanned } = result.approval;
  const problems = harmless.flatMap((made) => [
    ...entriesFor(outside, made).map(
      ({ task, cause, differs }) => `refused: ${describe(made)}: ${task.name}, ${cause}, ${differs}`,
    ),
    ...entriesFor(unplanned, made).map(
      ({ task, difference }) => `unplanned: ${describe(made)}: ${task.name} ${difference}`,
    ),
    ...(applied && stateOf(state, made) !== stateOf(expected, made) ? [`another state: ${describe(made)}`] : []),
  ]);
  return problems.length > 0 || applied ? problems : [`the harmless edits were not applied: ${lastMessage}`];
}
