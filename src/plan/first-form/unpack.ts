import { inflateRawSync } from "node:zlib";
import type { Approved } from "./within.ts";

interface Packed extends Omit<Approved, "digests"> {
  /** Hosts, and the digests that they all have. */
  sets: [hosts: string[], digests: string[]][];
}

/** From a comment. Throws if the text is damaged. */
export function unpackFirstForm(text: string, maxOutputLength: number): Approved[] {
  const json = inflateRawSync(Buffer.from(text, "base64"), { maxOutputLength }).toString();
  const [, plans]: [format: 1, Packed[]] = JSON.parse(json);
  return plans.map(({ sets, ...target }) => ({
    ...target,
    digests: new Map(
      sets.flatMap(([hosts, digests]) => {
        const shared = new Set(digests);
        return hosts.map((host) => [host, shared] as const);
      }),
    ),
  }));
}
