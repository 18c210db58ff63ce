// A plan of the first form holds digests of redacted text. So this folder redacts exactly as that release did, and only for
// those digests. Nothing in it may change, and nothing that it returns is shown.
import { joinOverlapping, mask } from "../../../secrets/ranges.ts";
import { oldSecretsIn } from "../../../secrets/rotation.ts";
import { type RedactingFilter, redactingFilter } from "../../../secrets/stream.ts";
import type { FeedEntry } from "../../../secrets/vault-feed.ts";
import { plainText } from "../../../text/plain.ts";
import { CONTEXT_BYTES, Finder, KIND } from "./finder.ts";
import { secretsInFile, secretsInValue, vaultKindOf } from "./vault-values.ts";

export class FirstFormRedactor {
  refresh: () => void = () => {};
  readonly #finder = new Finder();

  constructor(secrets: Iterable<string>) {
    for (const secret of secrets) this.#finder.add(secret, KIND.given);
  }

  learn({ values = [], file = "", hosts = [], diff = "", isExtra }: FeedEntry): void {
    if (isExtra) return;
    for (const name of hosts) this.#finder.addHost(name);
    for (const secret of [...values.flatMap(secretsInValue), ...secretsInFile(file)]) this.#addVaultValue(secret);
    for (const { before, value, after } of oldSecretsIn(plainText(diff).split("\n"), (line) => this.text(line))) {
      if (!this.#addVaultValue(value.trim())) this.#addVaultValue(`${before}${value}${after}`.trim());
    }
  }

  text(text: string): string {
    this.refresh();
    const data = Buffer.from(text);
    const { ranges } = this.#finder.find(data);
    return ranges.length === 0 ? text : mask(data, joinOverlapping(ranges)).toString();
  }

  stream(): RedactingFilter {
    this.refresh();
    const finder = this.#finder;
    return redactingFilter(finder.find.bind(finder), CONTEXT_BYTES, () => finder.isEmpty);
  }

  #addVaultValue(value: string): boolean {
    const kind = vaultKindOf(value);
    if (kind !== undefined) this.#finder.add(value, kind);
    return kind !== undefined;
  }
}
