import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { readResult } from "../result/read-result.ts";
import { type Fault, FaultError, type Result } from "../result/result.ts";
import type { Reason } from "../result/verdict.ts";
import { messageOf } from "../text/words.ts";
import type { InputName } from "./names.ts";
import { expandHome } from "./paths.ts";

export interface Part {
  file: string;
  result: Result;
  reason: Reason;
}

/** The longest string that Node can hold, and so more than any release has written. */
const MAX_FILE_MIB = 512;

/** Reads the result files that an input's globs match. A file that will not do is a fault with this `reason`. */
export async function readResultFiles(
  globs: string[],
  directory: string,
  { input, reason }: { input: InputName; reason: Fault["reason"] },
): Promise<Part[]> {
  const { globSync } = await import("tinyglobby");
  const refusal = (problem: string): FaultError => new FaultError(reason, `${input}: ${problem}`);
  const ignore = globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1));
  const files = globs
    .filter((glob) => !glob.startsWith("!"))
    .flatMap((glob) => {
      const found = globSync(expandHome(glob), { cwd: directory, dot: true, ignore });
      if (found.length > 0) return found;
      throw refusal(`"${glob}" matches no file in ${directory}. Download the result files first, and check the glob.`);
    });
  if (files.length === 0) throw refusal("every line starts with !, so no file is left. Add a glob that finds some.");
  return [...new Set(files)].sort().map((file) => {
    const content = contentOf(resolve(directory, file));
    const read = typeof content === "string" ? readResult(content) : content;
    if ("problem" in read) throw refusal(`${file} ${read.problem}`);
    return { file, ...read };
  });
}

function contentOf(path: string): string | { problem: string } {
  try {
    if (statSync(path).size >= MAX_FILE_MIB * 2 ** 20) return { problem: `is over the limit of ${MAX_FILE_MIB} MiB.` };
    return readFileSync(path, "utf8").replace(/^\ufeff/, "");
  } catch (error) {
    return { problem: `cannot be read (${messageOf(error)}).` };
  }
}
