// Holds a narrowed run of generated cases to what plain Ansible's full run leaves on the same hosts.
import { cpSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { runAction } from "../support/action.ts";
import { startCache } from "../support/cache-server.ts";
import { folderWith } from "../support/folders.ts";
import { repositoryChangedTo } from "../support/git.ts";
import { randomFrom } from "../support/random.ts";
import { VAULT_PASSWORD } from "../support/vault.ts";
import { writesOf } from "./case-writes.ts";
import { hasWideAnswer, makeCase, partsOf } from "./cases.ts";
import { addHost, editCase, mainTasks } from "./edits.ts";
import { freshHosts, isHostOf, readState, runPlainAnsible, stateOf, sumOf } from "./host-state.ts";
import { assembleRepository } from "./repositories.ts";

/** The cases append their lines again in each run, so a log counts as the set of its lines. */
const settled = (state) =>
  Object.fromEntries(
    Object.entries(state).map(([path, text]) => [
      path,
      path.endsWith("/log") ? [...new Set(text.split("\n"))].sort() : text,
    ]),
  );

function step(repository, hostFolders, inputs, { env, ...options }) {
  for (const host of repository.hosts) mkdirSync(join(hostFolders, host), { recursive: true });
  const given = {
    playbook: "site.yml",
    inventory: "hosts.ini",
    vault_password: VAULT_PASSWORD,
    extra_vars: JSON.stringify(repository.extraVars),
  };
  return runAction(
    { ...given, ...inputs },
    { ...options, env: { ...repository.env, HOST_FOLDERS: hostFolders, ...env } },
  );
}

/** `narrowed` runs on the hosts as they are, and plain Ansible on a copy of them. */
async function compare(cases, repository, hostFolders, narrowed) {
  const [before, copy] = [settled(readState(hostFolders)), freshHosts(repository.hosts)];
  cpSync(hostFolders, copy, { recursive: true });
  const [expected, { result, lastMessage }] = await Promise.all([
    runPlainAnsible(repository, copy).then(settled),
    narrowed(),
  ]);
  const state = settled(readState(hostFolders));
  const wrong = cases.filter((made) => stateOf(state, made) !== stateOf(expected, made));
  const affected = (made) => result.affected.filter(({ hosts }) => hosts.some((host) => isHostOf(made.id, host)));
  const narrow = cases.filter((made) => !hasWideAnswer(made));
  const ofNarrow = (names) => names.filter((name) => narrow.some(({ id }) => name.match(/c\d+/)?.[0] === id)).length;
  const run = [...new Set(result.affected.map(({ role, play }) => role || play))];
  return {
    problems: [
      ...(result.status === "success" && result.notes.length === 0
        ? []
        : [`${lastMessage} ${JSON.stringify(result.notes)}`]),
      ...wrong.map((made) => `another state: ${made.id} (${made.edit}; ${made.uses.join(", ")})`),
    ],
    cases: cases.length,
    casesChanged: cases.filter((made) => stateOf(before, made) !== stateOf(expected, made)).length,
    casesRun: cases.filter((made) => affected(made).length > 0).length,
    roles: result.narrowing.roles.length,
    rolesRun: run.length,
    // A role with a wide answer runs after any edit, so these two show whether the trial tests anything.
    narrowRoles: ofNarrow(result.narrowing.roles),
    narrowRolesRun: ofNarrow(run),
  };
}

const edited = (made, random) => editCase(made, random, { isHarmless: random.chance(0.2) });

async function inParts(seeds, rolesFor, trial) {
  const cases = seeds.map((seed) => makeCase(seed, { roles: rolesFor(seed) }));
  const trials = [];
  for (const part of partsOf(cases))
    trials.push(await trial(...[cases, seeds].map((all) => part.map((at) => all[at]))));
  return sumOf(trials);
}

/** One edit to each case, against the commit before. */
export const refTrial = (seeds) => inParts(seeds, (seed) => [1, 2, 1, 2, 1, 3][seed % 6], againstRef);

/** An apply, an edit whose apply fails on some hosts, and then a revert, the same again, or another edit. */
export const sequenceTrial = (seeds) => inParts(seeds, () => 2, inSequence);

async function againstRef(cases, seeds) {
  const now = cases.map((made, at) => edited(made, randomFrom(-seeds[at])));
  const [first, second] = [cases, now].map(assembleRepository);
  const [workspace, hostFolders] = [repositoryChangedTo(first.files, second.files), freshHosts(first.hosts)];
  await runPlainAnsible(first, hostFolders);
  return compare(now, second, hostFolders, () => step(second, hostFolders, { changed_since: "HEAD~1" }, { workspace }));
}

const TRIPWIRE = { raw: `! echo " $FAILING " | grep -q " {{ inventory_hostname }} "`, changed_when: false };

async function inSequence(cases, seeds) {
  const randoms = seeds.map((seed) => randomFrom(-seed));
  const first = cases.map((made, at) => {
    // With a host that goes on, Ansible comes to the next case's play.
    addHost(made);
    const tripwire = writesOf(made.isWide).declared(TRIPWIRE);
    for (const tasks of mainTasks(made)) tasks.splice(randoms[at].pick([0, tasks.length]), 0, tripwire);
    return made;
  });
  const second = first.map((made, at) => edited(made, randoms[at]));
  const third = second.map((made, at) => randoms[at].pick([first[at], first[at], made, edited(made, randoms[at])]));
  const FAILING = first.flatMap(({ hosts }, at) => (randoms[at].chance(0.5) ? hosts.at(-1) : [])).join(" ");
  const [cache, hostFolders] = [await startCache(), folderWith()];
  const apply = (repository, env) =>
    step(
      repository,
      hostFolders,
      { changed_since: "last_apply" },
      { files: repository.files, env: { ...cache.env, ...env } },
    );
  try {
    await apply(assembleRepository(first));
    await apply(assembleRepository(second), { FAILING });
    const last = assembleRepository(third);
    return await compare(third, last, hostFolders, () => apply(last));
  } finally {
    cache.stop();
  }
}
