import { createHash } from "node:crypto";

/** 96 bits, in 16 characters. */
export function digestOf(...parts: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("base64url").slice(0, 16);
}
