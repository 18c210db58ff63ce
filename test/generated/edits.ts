// One edit to a generated case. The case that is given stays as it is.
import { writesOf } from "./case-writes.ts";

export const mainTasks = ({ files }) =>
  Object.keys(files)
    .filter((path) => path.endsWith("tasks/main.yml") && files[path].length > 0)
    .map((path) => files[path]);

export function addHost(made) {
  made.hosts.push(`${made.id}n${made.hosts.length}`);
  made.groups[made.id] = made.hosts;
  made.files[`host_vars/${made.hosts.at(-1)}.yml`] = made.files[`host_vars/${made.hosts[0]}.yml`] ?? {};
}

const HARMLESS = {
  "YAML comments and layout": (made) => Object.assign(made, { isRestyled: !made.isRestyled }),
  // Each repository is encrypted with new salts.
  "vault ciphertext": () => {},
};

const append = (made, ...args) => writesOf(made.isWide).append(...args);
const listsOfRoles = ({ play, laterPlays }) => [play, ...laterPlays].map(({ roles }) => roles);
const withSeveralRoles = (made, random) => random.pick(listsOfRoles(made).filter(({ length }) => length > 1));

const STRUCTURAL = {
  "added task": (made, random) => random.pick(mainTasks(made)).push(append(made, "added")),
  "added quiet task": (made, random) =>
    random.pick(mainTasks(made)).unshift(append(made, "added", { changed_when: false })),
  "removed task": (made) => mainTasks(made)[0].pop(),
  "added host": addHost,
  "added role": (made, random) => {
    const [roles, role] = [random.pick(listsOfRoles(made)), `${made.id}_added${Object.keys(made.files).length}_`];
    made.files[`roles/${role}/tasks/main.yml`] = [append(made, role)];
    roles.splice(random.between(0, roles.length), 0, { role });
  },
};

const OF_SEVERAL_ROLES = {
  "removed role": (made, random) => {
    const roles = withSeveralRoles(made, random);
    roles.splice(random.between(0, roles.length - 1), 1);
  },
  "reordered roles": (made, random) => withSeveralRoles(made, random).reverse(),
};

/** Gives the edited case, whose `edit` says what was done. One that is not harmless may still change nothing. */
export function editCase(made, random, { isHarmless }) {
  const text = JSON.stringify(made);
  const knobs = made.knobs.filter((knob) => knob.isHarmless === isHarmless);
  if (knobs.length > 0 && random.chance(isHarmless ? 0.75 : 0.8)) {
    const { kind, from, to } = random.pick(knobs);
    return { ...JSON.parse(text.replaceAll(from, to)), edit: kind };
  }
  const hasSeveral = listsOfRoles(made).some(({ length }) => length > 1);
  const table = isHarmless ? HARMLESS : { ...STRUCTURAL, ...(hasSeveral && OF_SEVERAL_ROLES) };
  const kinds = Object.keys(table).filter((kind) => kind !== "vault ciphertext" || text.includes('"vaulted"'));
  const edited = { ...JSON.parse(text), edit: random.pick(kinds) };
  table[edited.edit](edited, random);
  return edited;
}
