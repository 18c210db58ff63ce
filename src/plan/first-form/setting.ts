import { createHash } from "node:crypto";
import { closeSync, openSync, readdirSync, readSync } from "node:fs";
import { join } from "node:path";
import { realPathOf, statOf } from "../../inputs/paths.ts";
import { foldersOf } from "../../source/run-details.ts";
import type { Deployment } from "../../stage/stage.ts";
import { remembered } from "../../text/remembered.ts";
import type { PlanSetting } from "./recorder.ts";
import type { FirstFormRedactor } from "./redaction/redactor.ts";

/** The step's private folders, the links to them, and Ansible's temporary files. */
const THROWAWAY = /(?:\/[\w./-]*\/|\.)play-[0-9a-f]{12}|ansible-(?:local|tmp)-[\w.-]+(?:\/tmp\w+)?/g;

export function settingFor(
  deployment: Deployment,
  redactor: FirstFormRedactor,
  inventory: string[],
  withDiffs: boolean,
): PlanSetting {
  const folders = foldersOf(deployment).map(
    ([path, name]) => [new RegExp(`${path.replace(/[^\w/]/g, "\\$&")}(?![\\w.-])`, "g"), name] as const,
  );
  return {
    inventory,
    withDiffs,
    redact: (text) => redactor.text(text),
    portable(text) {
      return folders.reduce((rest, [path, name]) => rest.replace(path, name), text.replace(THROWAWAY, "(throwaway)"));
    },
    digestOfPath: remembered((path: string) => digestOfPath(path, redactor)),
  };
}

/** Through links too, but never into a folder that it is already in. */
function namesBelow(path: string, above: string[] = []): string[] {
  const real = realPathOf(path);
  if (!statOf(path)?.isDirectory() || above.includes(real)) return [];
  return readdirSync(path).flatMap((name) => [
    name,
    ...namesBelow(join(path, name), [...above, real]).map((below) => join(name, below)),
  ]);
}

/** Under sudo, Ansible can read what this process cannot. */
function openIfAllowed(file: string): number | undefined {
  try {
    return openSync(file, "r");
  } catch {
    return undefined;
  }
}

function digestOfPath(path: string, redactor: FirstFormRedactor): string {
  const hash = createHash("sha256");
  const names = statOf(path)?.isDirectory() ? namesBelow(path) : [""];
  const chunk = Buffer.allocUnsafe(2 ** 16);
  // A checkout's own files differ from one clone to the next.
  for (const name of names.filter((each) => !/(?:^|\/)(?:\.git|__pycache__)(?:\/|$)/.test(each)).sort()) {
    const file = join(path, name);
    const fd = statOf(file)?.isFile() ? openIfAllowed(file) : undefined;
    hash.update(`\0${name}\0`);
    if (fd === undefined) continue;
    const redacting = redactor.stream();
    for (let length = readSync(fd, chunk); length > 0; length = readSync(fd, chunk))
      hash.update(redacting.push(chunk.subarray(0, length)));
    hash.update(redacting.flush());
    closeSync(fd);
  }
  return hash.digest("hex");
}
