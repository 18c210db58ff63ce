// Holds rendered changes to what two real runs of plain Ansible leave on hosts.
import { applyPatch } from "diff";
import { runAction } from "../support/action.ts";
import { repositoryChangedTo } from "../support/git.ts";
import { randomFrom } from "../support/random.ts";
import { VAULT_PASSWORD } from "../support/vault.ts";
import { makeCase, partsOf } from "./cases.ts";
import { editCase } from "./edits.ts";
import { freshHosts, isHostOf, runPlainAnsible, stateOf, sumOf } from "./host-state.ts";
import { HOSTS, renderingCase, renderingProject } from "./rendering-project.ts";
import { assembleRepository } from "./repositories.ts";

const GATE = { playbook: "site.yml", inventory: "hosts.ini", validate: true, compare_with: "HEAD^" };

const withoutMarkers = (text) => text.replace(/^# (?:BEGIN|END) ANSIBLE MANAGED BLOCK\n/gm, "");

/** A diff that several hosts share may have only its changed lines. */
function leadsTo(before, diff, after) {
  if (diff.startsWith("@@ -")) return applyPatch(before, diff) === after;
  const signed = (sign) => diff.split("\n").flatMap((line) => (line[0] === sign ? line.slice(1) : []));
  const sorted = (text, more) => JSON.stringify([...text.replace(/\n$/, "").split("\n"), ...more].sort());
  return sorted(before, signed("+")) === sorted(after, signed("-"));
}

/** Each file's rendered diff against the two files that plain Ansible writes. */
export async function diffTrial(seeds) {
  const cases = seeds.map(renderingCase);
  const [first, second] = ["before", "after"].map((side) => renderingProject(cases.map((each) => each[side])));
  const plain = (files, out = freshHosts(HOSTS)) => runPlainAnsible({ files, extraVars: { out } }, out);
  const workspace = repositoryChangedTo(first, second);
  const [before, after, { result }] = await Promise.all([
    plain(first),
    plain(second),
    runAction({ ...GATE, extra_vars: "out=/srv" }, { workspace }),
  ]);
  const trials = cases.flatMap(({ role, edit, isRefactor }) =>
    HOSTS.map((host) => {
      const [old, now] = [before, after].map((state) => withoutMarkers(state[`${host}/${role}.conf`]));
      const isOfRole = ({ task }) => task.name.match(/^r\d+/)?.[0] === role;
      const found = result.rendered.filter((each) => each.hosts.includes(host) && isOfRole(each));
      const isRight =
        old === now ? found.length === 0 : found.length === 1 && found[0].complete && leadsTo(old, found[0].diff, now);
      const problems =
        isRight && !(isRefactor && old !== now) ? [] : [`${role} on ${host} (${edit}): ${JSON.stringify(found)}`];
      return { files: 1, filesChanged: Number(old !== now), problems };
    }),
  );
  return { edits: cases.length, ...sumOf(trials) };
}

async function gatePart(cases, seeds) {
  const edited = cases.map((made, at) => editCase(made, randomFrom(-seeds[at]), { isHarmless: false }));
  const [first, second] = [cases, edited].map(assembleRepository);
  const { extraVars, env } = second;
  // Both commits get the step's own variables and environment.
  const given = { extraVars: { ...first.extraVars, ...extraVars }, env: { ...first.env, ...env } };
  const inputs = { ...GATE, vault_password: VAULT_PASSWORD, extra_vars: JSON.stringify(given.extraVars) };
  const [before, after, { result }] = await Promise.all([
    ...[first, second].map((repository) => runPlainAnsible({ ...repository, ...given })),
    runAction(inputs, { workspace: repositoryChangedTo(first.files, second.files), env: given.env }),
  ]);
  const changesOf = ({ id }) => result.rendered.filter(({ hosts }) => hosts.some((host) => isHostOf(id, host)));
  const changed = edited.filter((made) => stateOf(before, made) !== stateOf(after, made));
  return {
    edits: cases.length,
    changed: changed.length,
    reported: edited.filter((made) => changesOf(made).length > 0).length,
    problems: [
      ...changed
        .filter((made) => changesOf(made).length === 0)
        .map(({ id, edit, uses }) => `${id} passed (${edit}; ${uses})`),
      ...result.rendered
        .filter(({ hosts }) => hosts.length === 0)
        .map(({ summary }) => `seed ${seeds[0]} on: ${summary}`),
    ],
  };
}

/** The cases of the guards' trials: each edit that changes a host must be reported for its hosts. */
export async function gateTrial(seeds) {
  const cases = seeds.map((seed) => makeCase(seed, { roles: 1 + (seed % 2) }));
  const trials = [];
  for (const part of partsOf(cases))
    trials.push(await gatePart(...[cases, seeds].map((all) => part.map((at) => all[at]))));
  return sumOf(trials);
}
