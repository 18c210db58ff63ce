import { closeSync, openSync, readSync } from "node:fs";
import { plainText } from "../text/plain.ts";
import type { Redactor } from "./redactor.ts";
import { oldSecretsIn } from "./rotation.ts";
import { secretsInFile, secretsInValue } from "./vault-values.ts";

/** One line of the file. The plugin escapes all but ASCII. */
export interface FeedEntry {
  /** The values in a decrypted text that is YAML or JSON. */
  values?: string[];
  /** A decrypted text that was not read as variables. */
  file?: string;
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
      for (const line of lines) learn(parse(line), redactor);
    }
    isReading = false;
  };
  redactor.refresh = read;
  return () => {
    read();
    redactor.refresh = () => {};
    closeSync(fd);
  };
}

/** A broken line is from a process that failed or was killed as it wrote, and so never got to use the value. */
function parse(line: string): FeedEntry {
  try {
    return line ? JSON.parse(line) : {};
  } catch {
    return {};
  }
}

function learn({ values = [], file = "", hosts = [], diff, tooLarge }: FeedEntry, redactor: Redactor): void {
  if (tooLarge) redactor.hasMissedSecrets = true;
  for (const name of hosts) redactor.addHostName(name);
  for (const secret of [...values.flatMap(secretsInValue), ...secretsInFile(file)]) redactor.addVaultValue(secret);
  if (!diff) return;
  for (const { before, value, after } of oldSecretsIn(plainText(diff).split("\n"), (line) => redactor.text(line))) {
    if (!redactor.addVaultValue(value.trim())) redactor.addVaultValue(`${before}${value}${after}`.trim());
  }
}
