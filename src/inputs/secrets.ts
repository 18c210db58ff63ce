import { credentialsIn } from "../secrets/names.ts";
import { linesOf } from "../text/words.ts";
import { keyText } from "./keys.ts";
import { type RawInputs, SECRET_INPUTS } from "./names.ts";
import { tidy } from "./tidy.ts";
import { vaultIdSecrets } from "./vault-ids.ts";

/** A key's last line can be as short as `AQ==`, which gives nothing away and could match other text. */
const MIN_KEY_PART = 12;

/** The lines to mask and redact. They are taken from the raw inputs, so that a mistaken one is covered too. */
export function secretsIn(raw: RawInputs, directory: string): string[] {
  const secrets = SECRET_INPUTS.flatMap((name) => {
    const text = tidy(raw[name] ?? "");
    if (name === "vault_ids") return vaultIdSecrets(text);
    return name === "key" ? keyParts(text, directory) : secretLines(text);
  });
  return [...new Set([...secrets, ...credentialsIn(`${raw.python_packages} ${raw.requirements}`)])];
}

/** Masking the `{` of a pretty-printed JSON secret would drop every JSON output of the job. */
function secretLines(text: string): string[] {
  const lines = linesOf(text);
  return lines.length > 1 ? lines.filter((line) => !/^[{}[\],]+$/.test(line)) : lines;
}

function keyParts(text: string, directory: string): string[] {
  try {
    const body = keyText(text, directory).replace(/-----[A-Z0-9 ]+-----/g, " ");
    return body.split(/\s+/).filter((part) => part.length >= MIN_KEY_PART && /^[A-Za-z0-9+/=]+$/.test(part));
  } catch {
    return []; // An unreadable file, which reading the input reports.
  }
}

/** Used as given, less one last newline. */
export function password(raw = ""): string {
  return raw.trim() === "" ? "" : raw.replace(/^\ufeff/, "").replace(/\r?\n$/, "");
}
