// A placeholder is compared by its stamp alone, and shown by its name alone.

const PLACEHOLDER = /⟦(\w+) ([^⟧]*?)(?:\|([=~])([0-9a-f]{16}))?⟧/gi;

export interface Placeholder {
  cause: string;
  name: string;
  stamp: string;
  /** The same stamp means the same value. */
  isSure: boolean;
}

export const placeholdersIn = (text: string): Placeholder[] =>
  [...text.matchAll(PLACEHOLDER)].map(([whole, cause = "", name = "", mark, stamp]) => ({
    cause,
    name,
    stamp: stamp ?? whole,
    isSure: mark === "=",
  }));

export const withoutNames = (text: string): string =>
  text.replace(PLACEHOLDER, (whole, _cause, _name, _mark, stamp) => (stamp ? `⟦${stamp}⟧` : whole));

/** Those of `after` that stand where `before` has one of their name with another value. */
export function changedPlaceholders(before: string, after: string): Placeholder[] {
  const old = placeholdersIn(before);
  const [stamps, names] = [new Set(old.map(({ stamp }) => stamp)), new Set(old.map(({ name }) => name))];
  return placeholdersIn(after).filter(({ name, stamp }) => names.has(name) && !stamps.has(stamp));
}

export function shown(text: string, changed: Placeholder[] = []): string {
  return text.replace(PLACEHOLDER, (_whole, cause, name, _mark, stamp) => {
    const words = `${cause === "problem" ? "an error" : cause} ${name.replace(/ #\d+$/, "")}`.trim();
    return `⟦${words}${changed.some((each) => each.stamp === stamp) ? ", changed" : ""}⟧`;
  });
}

export const isBroken = ({ cause }: Placeholder): boolean => cause === "problem" || cause === "limit";

/** For a shown line: what it could be on a host. */
export function patternOf(line: string): RegExp {
  const parts = line.split(/⟦[^⟧]*⟧/).map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return new RegExp(`^${parts.join(".*")}$`, "s");
}
