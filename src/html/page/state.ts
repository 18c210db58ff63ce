// What the reader has chosen lives in the URL, so that a reload, Back and a shared link all work.

const NAMES = ["search", "outcome", "only", "file", "tasks", "sort", "host"] as const;
export type State = Record<(typeof NAMES)[number], string>;

export function currentState(): State {
  const given = new URLSearchParams(location.hash.slice(1));
  return Object.fromEntries(NAMES.map((name) => [name, given.get(name) ?? ""])) as State;
}

/** Further letters of a search make no new entry in the history. */
export function change(some: Partial<State>): void {
  const before = currentState();
  const hash = `#${new URLSearchParams(Object.entries({ ...before, ...some }).filter(([, value]) => value))}`;
  history[some.search && before.search ? "replaceState" : "pushState"](null, "", hash);
  dispatchEvent(new Event("popstate"));
}
