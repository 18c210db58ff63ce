import { closeSync, openSync, readSync } from "node:fs";
import { plainText } from "../text/plain.ts";
import { secretsInFile, secretsInParsed, secretsInValue } from "./parts.ts";
import type { Redactor } from "./redactor.ts";
import { oldSecretsIn } from "./rotation.ts";

/** One line of the file. The plugin escapes all but ASCII. */
export interface FeedEntry {
  /** The values in a decrypted text that is YAML or JSON. */
  values?: string[];
  /** A decrypted text that was not read as variables. */
  file?: string;
  /** A decrypted file that is not text, as Base64. */
  binary?: string;
  /** Such a file that is past the limit. */
  largeBinary?: true;
  /** A decrypted text that is past the limit. */
  tooLarge?: true;
  hosts?: string[];
  /** A diff that Ansible is about to print. */
  diff?: string;
}

/**
 * Follows the file to which Ansible's processes append what they decrypt, before they use it. The redactor reads to
 * its end before each search, so a value is always known before any output that holds it. A pipe could not promise
 * that, and workers' writes to one would interleave. Returns the function that ends this.
 */
export function followVault(path: string, redactor: Redactor): () => void {
  const feed = openFeed(path, (entry) => learn(entry, redactor));
  redactor.refresh = feed.read;
  return () => {
    feed.read();
    redactor.refresh = () => {};
    feed.close();
  };
}

/** `read` passes on the entries that have come since it was last called. */
function openFeed(path: string, take: (entry: FeedEntry) => void): { read(): void; close(): void } {
  const fd = openSync(path, "r");
  const buffer = Buffer.allocUnsafe(64 * 1024);
  let unfinished = "";
  let isReading = false;
  const read = (): void => {
    if (isReading) return;
    isReading = true;
    for (let length = readSync(fd, buffer); length > 0; length = readSync(fd, buffer)) {
      const lines = buffer.toString("latin1", 0, length).split("\n");
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop() ?? "";
      for (const line of lines) take(parse(line));
    }
    isReading = false;
  };
  return { read, close: () => closeSync(fd) };
}

/** A broken line is from a process that failed or was killed as it wrote, and so never got to use the value. */
function parse(line: string): FeedEntry {
  try {
    return line ? JSON.parse(line) : {};
  } catch {
    return {};
  }
}

function learn(entry: FeedEntry, redactor: Redactor): void {
  const { values = [], file, binary, hosts = [], diff } = entry;
  if (entry.tooLarge) redactor.noteMissedSecret();
  if (entry.largeBinary) redactor.addLargeBinary();
  for (const name of hosts) redactor.addHostName(name);
  const inValues = values.flatMap(file === undefined ? secretsInValue : secretsInParsed);
  for (const secret of [...inValues, ...secretsInFile(file ?? "")]) redactor.addVaultValue(secret);
  // Base64 has no lines, so a short one would be lost between the others.
  const texts = [file ?? "", ...values.filter((value) => value.includes("\n"))].filter(Boolean);
  for (const content of binary ? [Buffer.from(binary, "base64")] : texts.map((text) => Buffer.from(text)))
    redactor.addVaultFile(content);
  for (const old of diff ? oldSecretsIn(plainText(diff).split("\n"), (line) => redactor.text(line)) : [])
    redactor.addOldSecret(old);
}
