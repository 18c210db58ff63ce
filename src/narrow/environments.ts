// Tells apart the environments that one inventory input can stand for, such as two inline ones with the same host names.
import { addUnfinished, type Contents, type Environment, emptyEntry } from "./record.ts";

const MAX_ENVIRONMENTS = 50;

const holdsAll = (list: string[], some: string[]): boolean => new Set([...list, ...some]).size === list.length;

/** Hosts come, go and move. So two differ only by unrelated host keys, no common file, or half or more of their addresses. */
function isSame(a: Environment, b: Environment): boolean {
  const moved = [...a.hosts].flatMap(([key, { address }]) => {
    const other = b.hosts.get(key)?.address;
    return address && other ? address !== other : [];
  });
  return (
    (holdsAll(a.hostKeys, b.hostKeys) || holdsAll(b.hostKeys, a.hostKeys)) &&
    (a.files.length + b.files.length === 0 || a.files.some((file) => b.files.includes(file))) &&
    2 * moved.filter(Boolean).length < Math.max(1, moved.length)
  );
}

/** The stored one that is `wanted`, with an entry for each of its hosts. It is added if there is none. */
export function environmentIn({ environments }: Contents, wanted: Environment): Environment {
  const alike = environments.filter((each) => isSame(each, wanted));
  const likeness = ({ hostKeys, hosts }: Environment): number =>
    Number(`${hostKeys}` === `${wanted.hostKeys}`) + Number([...wanted.hosts.keys()].some((key) => hosts.has(key)));
  const found = alike.toSorted((a, b) => likeness(b) - likeness(a))[0] ?? { ...wanted, hosts: new Map() };
  if (alike.length === 0) environments.splice(0, environments.push(found) - MAX_ENVIRONMENTS);
  Object.assign(found, { files: wanted.files }, wanted.hostKeys.length > 0 && { hostKeys: wanted.hostKeys });
  for (const [key, { address }] of wanted.hosts)
    found.hosts.set(key, { ...(found.hosts.get(key) ?? emptyEntry()), address });
  return found;
}

/** Takes in what another version says that hosts are owed. */
export function addUnfinishedFrom(other: Contents, contents: Contents): void {
  for (const environment of other.environments) {
    const { hosts } = environmentIn(contents, environment);
    for (const [key, entry] of environment.hosts) addUnfinished(hosts.get(key) ?? emptyEntry(), entry);
  }
}
