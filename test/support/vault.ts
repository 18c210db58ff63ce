import { createCipheriv, createHmac, pbkdf2Sync, randomBytes } from "node:crypto";

export const VAULT_PASSWORD = "vault-Passw0rd";

/** Ansible Vault's format 1.1, or 1.2 with a label. Far quicker than starting ansible-vault for each. */
export function encrypt(plaintext, password = VAULT_PASSWORD, label) {
  const salt = randomBytes(32);
  const keys = pbkdf2Sync(password, salt, 10_000, 80, "sha256");
  const padding = 16 - (Buffer.byteLength(plaintext) % 16);
  const padded = Buffer.concat([Buffer.from(plaintext), Buffer.alloc(padding, padding)]);
  const encrypted = createCipheriv("aes-256-ctr", keys.subarray(0, 32), keys.subarray(64)).update(padded);
  const parts = [salt, createHmac("sha256", keys.subarray(32, 64)).update(encrypted).digest(), encrypted];
  const body = Buffer.from(parts.map((part) => part.toString("hex")).join("\n")).toString("hex");
  return `$ANSIBLE_VAULT;${label ? `1.2;AES256;${label}` : "1.1;AES256"}\n${body.match(/.{1,80}/g).join("\n")}\n`;
}

/** A line of YAML with an inline !vault value. */
export const inlineVault = (name, value) => `${name}: !vault |\n${encrypt(value).replace(/^(?=.)/gm, "  ")}`;
