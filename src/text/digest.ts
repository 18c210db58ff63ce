import * as crypto from "node:crypto";

/** 96 bits, in 16 characters. */
export function digestOf(...parts: unknown[]): string {
  const json = JSON.stringify(parts);
  // A plan takes a million digests, and a Hash object for each is slow to collect. Node has `hash` from 20.12.
  const bytes = crypto.hash?.("sha256", json, "buffer") ?? crypto.createHash("sha256").update(json).digest();
  // Not a slice of the whole text, which would keep that alive.
  return bytes.toString("base64url", 0, 12);
}
