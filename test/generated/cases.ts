// Seeded cases: each has hosts, groups, roles and a play of its own, so that many fit into one repository.
import { randomFrom } from "../support/random.ts";
import { braces, draftCase } from "./case-draft.ts";
import { slowWriters, surroundings, writers } from "./case-tasks.ts";
import { carriers, origins } from "./case-values.ts";

/** With several roles, each can leave a fact that the next one reads. */
export function makeCase(seed, { roles = 1 } = {}) {
  const draft = draftCase(`c${seed}`, randomFrom(seed));
  let fact = "";
  for (let left = roles; left > 0; left--) {
    const role = draft.role();
    const expression = fillRole(draft, role, fact);
    fact = left > 1 && draft.random.chance(0.6) ? draft.name("fact") : "";
    if (fact) role.tasks.push({ set_fact: { [fact]: braces(expression) } });
    placeRole(draft, role);
  }
  return draft.made;
}

function fillRole(draft, role, fact) {
  const { random, use } = draft;
  let expression = use(origins(draft, role));
  if (fact) expression = `(${expression} ~ ${fact} | default(''))`;
  for (let left = random.between(0, 2); left > 0; left--) expression = use(carriers(draft, role), expression);
  const writer = use((random.chance(0.04) ? slowWriters : writers)(draft, role), expression);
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
