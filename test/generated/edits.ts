// One edit to a generated case. The case that is given stays as it is.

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

const STRUCTURAL = {
  "added task": (made, random) => random.pick(mainTasks(made)).push({ append: { line: "added" } }),
  "added quiet task": (made, random) =>
    random.pick(mainTasks(made)).unshift({ append: { line: "added" }, changed_when: false }),
  "removed task": (made) => mainTasks(made)[0].pop(),
  "added host": addHost,
};

/** Gives the edited case, whose `edit` says what was done. One that is not harmless may still change nothing. */
export function editCase(made, random, { isHarmless }) {
  const text = JSON.stringify(made);
  const knobs = made.knobs.filter((knob) => knob.isHarmless === isHarmless);
  if (knobs.length > 0 && random.chance(isHarmless ? 0.75 : 0.88)) {
    const { kind, from, to } = random.pick(knobs);
    return { ...JSON.parse(text.replaceAll(from, to)), edit: kind };
  }
  const table = isHarmless ? HARMLESS : STRUCTURAL;
  const kinds = Object.keys(table).filter((kind) => kind !== "vault ciphertext" || text.includes('"vaulted"'));
  const edited = { ...JSON.parse(text), edit: random.pick(kinds) };
  table[edited.edit](edited, random);
  return edited;
}
