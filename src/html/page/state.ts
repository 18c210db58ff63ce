// What the reader has chosen lives in the URL, so that a reload, Back and a shared link all work.

const NAMES = ["search", "outcome", "only", "file", "tasks", "sort", "columns", "host"] as const;
export type State = Record<(typeof NAMES)[number], string>;

/** An open list of hosts. It is too long for a URL, so the entry in the history holds it. */
export interface HostList {
  title: string;
  hosts: number[];
}

export function currentState(): State {
  const given = new URLSearchParams(location.hash.slice(1));
  return Object.fromEntries(NAMES.map((name) => [name, given.get(name) ?? ""])) as State;
}

export const currentList = (): HostList | null => history.state;

/** Further letters of a search make no new entry in the history. */
export function change(some: Partial<State>, list: HostList | null = null): void {
  const before = currentState();
  const hash = `#${new URLSearchParams(Object.entries({ ...before, ...some }).filter(([, value]) => value))}`;
  history[some.search && before.search ? "replaceState" : "pushState"](list, "", hash);
  dispatchEvent(new Event("popstate"));
}

/** Another selection has other columns, so the grid starts again at its first. */
export const narrow = (some: Partial<State>): void => change({ ...some, columns: "" });
