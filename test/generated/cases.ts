// Seeded cases: each has hosts, groups, roles and a play of its own, so that many fit into one repository.
import { randomFrom } from "../support/random.ts";
import { braces, draftCase } from "./case-draft.ts";
import { scenes } from "./case-scenes.ts";
import { slowWriters, surroundings, wideWriters, writers } from "./case-tasks.ts";
import { carriers, origins, wideOrigins } from "./case-values.ts";

/** With several roles, each can leave a fact that the next one reads. */
export function makeCase(seed, { roles = 1 } = {}) {
  const random = randomFrom(seed);
  const draft = draftCase(`c${seed}`, random, random.chance(0.2));
  let fact = "";
  for (let left = roles; left > 0; left--) {
    const role = draft.role();
    const expression = fillRole(draft, role, fact);
    fact = left > 1 && draft.random.chance(0.6) ? draft.name("fact") : "";
    if (fact) role.tasks.push({ set_fact: { [fact]: braces(expression) } });
    placeRole(draft, role);
  }
  if (random.chance(0.3)) draft.use(scenes(draft));
  return draft.made;
}

/** Whether any edit to its repository may count as a change to it. */
export const hasWideAnswer = (made) => made.isWide || made.readsAllVariables === true;

/** The cases that can share a repository, as lists of positions. ansible.cfg is in the source of every task there. */
export function partsOf(cases, keyOf = () => "") {
  const parts = new Map();
  for (const [at, made] of cases.entries()) {
    const key = Object.keys(made.settings).length > 0 ? made.id : keyOf(made);
    parts.set(key, [...(parts.get(key) ?? []), at]);
  }
  return [...parts.values()];
}

function fillRole(draft, role, fact) {
  const { random, use } = draft;
  const wide = draft.made.isWide ? random.pick(["origin", "origin", "writer"]) : "";
  let expression = use((wide === "origin" ? wideOrigins : origins)(draft, role));
  if (fact) expression = `(${expression} ~ ${fact} | default(''))`;
  for (let left = random.between(0, 2); left > 0; left--) expression = use(carriers(draft, role), expression);
  const usual = random.chance(0.04) ? slowWriters : writers;
  const writer = use((wide === "writer" ? wideWriters : usual)(draft, role), expression);
  let tasks = [{ name: draft.name("write"), ...writer }];
  for (let left = random.pick([0, 1, 1, 2]); left > 0; left--) tasks = use(surroundings(draft, role), tasks);
  role.tasks.push(...tasks);
  return expression;
}

function placeRole(draft, role) {
  const entry = { role: role.name, ...role.parameters };
  if (draft.random.chance(0.75)) return draft.made.play.roles.push(entry);
  const parent = draft.role();
  parent.file("meta/main.yml", { dependencies: [entry] });
  draft.made.uses.push("dependency");
  return draft.made.play.roles.push({ role: parent.name });
}
