import { pbkdf2Sync } from "node:crypto";
import { digestOf } from "../text/digest.ts";

/** What one guess at a vault's password takes: Ansible derives its key with the same function, as many times. */
const ROUNDS = 10_000;

/** Makes the digests that are stored. A secret's digest is slow to make, so that it is no help in guessing the secret. */
export class Sealer {
  readonly #salt: string;
  readonly #sealed = new Map<string, string>();

  constructor(salt: string) {
    this.#salt = salt;
  }

  seal(digest: string, isSecret: boolean): string {
    if (!isSecret) return digestOf(this.#salt, digest);
    const sealed =
      this.#sealed.get(digest) ?? pbkdf2Sync(digest, this.#salt, ROUNDS, 12, "sha256").toString("base64url");
    this.#sealed.set(digest, sealed);
    return sealed;
  }
}

/** A stored digest may have been cut short. */
export const matches = (stored: string, digest: string): boolean => stored !== "" && digest.startsWith(stored);
