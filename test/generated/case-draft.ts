// What the parts of a generated case write into.
import { writesOf } from "./case-writes.ts";

/**
 * A case is plain data. A file is text or, for YAML, a value, and `{ vaulted }` encrypts a file or a value.
 * Each knob is a text that occurs in the case, with what an edit puts in its place.
 * A wide case may have tasks that read the whole checkout, or all variables, so no edit is harmless to it.
 */
export function draftCase(id, random, isWide) {
  const hosts = random.chance(0.15) ? [`${id}a`, `${id}b`] : [`${id}a`];
  const play = { name: id, hosts: id, gather_facts: false, vars: {}, vars_files: [], pre_tasks: [], roles: [] };
  const made = { id, hosts, play, groups: { [id]: hosts }, files: {}, extraVars: {}, env: {}, knobs: [], uses: [] };
  Object.assign(made, { isWide, laterPlays: [], addedHosts: [], settings: {} });
  let count = 0;
  const name = (stem) => `${id}_${stem}${++count}_`;
  const knob = (kind, from, to, isHarmless = false) => {
    made.knobs.push({ kind, from, to, isHarmless });
    return from;
  };
  const word = (kind, isHarmless) => {
    const text = name("word");
    return knob(kind, text, `${text}x`, isHarmless);
  };
  const file = (path, content) => (made.files[path] ??= content);
  return {
    ...writesOf(isWide),
    made,
    random,
    name,
    knob,
    file,
    value: (kind) => word(kind, false),
    unread: (kind) => word(kind, true),
    /** Applies one of the parts in a table. */
    use(table, ...args) {
      const part = random.pick(Object.keys(table));
      made.uses.push(part);
      return table[part](...args);
    },
    role(roleName = name("role")) {
      const inRole = (path, content) => file(`roles/${roleName}/${path}`, content);
      return { name: roleName, file: inRole, tasks: inRole("tasks/main.yml", []), parameters: {} };
    },
  };
}

export const braces = (expression) => `{{ ${expression} }}`;
