import { InputProblem } from "./problem.ts";

export interface VaultId {
  label: string;
  password: string;
}

const LINE = /^\s*([\w.-]+)\s*=(.*\S.*)$/;

const linesIn = (raw: string): string[] =>
  raw
    .replace(/^\ufeff/, "")
    .split(/\r\n|[\r\n]/)
    .filter((line) => !/^\s*(?:#|$)/.test(line));

/** No message quotes the input. */
export function readVaultIds(raw: string): VaultId[] {
  return linesIn(raw).flatMap((line, index) => {
    const [, label, password] = LINE.exec(line) ?? [];
    if (!label || !password) {
      throw new InputProblem(
        `entry ${index + 1} is not label=password, with a label of letters, digits, dots, dashes and underscores. If an expression gives the password, check that it is not empty.`,
      );
    }
    // Spaces around a password may be part of it or not. Ansible tries each password of a label in turn.
    return [...new Set([password, password.trim()])].map((each) => ({ label, password: each }));
  });
}

/** The passwords. A line that is not label=password counts as a secret whole. */
export function vaultIdSecrets(raw: string): string[] {
  return linesIn(raw).map((line) => (LINE.exec(line)?.[2] ?? line).trim());
}
