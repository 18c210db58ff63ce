// Stands in for node:crypto in dist/. That is slow to load, and until Ansible runs only random names are needed.
import { closeSync, openSync, readSync } from "node:fs";

export const createHash = (algorithm) => require("node:crypto").createHash(algorithm);

export function randomBytes(size) {
  const bytes = Buffer.alloc(size);
  try {
    const source = openSync("/dev/urandom", "r");
    const length = readSync(source, bytes);
    closeSync(source);
    if (length === size) return bytes;
  } catch {
    // Some sandboxes have no such device.
  }
  return require("node:crypto").randomBytes(size);
}

/** In a UUID's shape, with all its bits random. */
export function randomUUID() {
  const digits = randomBytes(16).toString("hex");
  return digits.replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}
