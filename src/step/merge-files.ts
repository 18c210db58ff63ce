import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expandHome } from "../inputs/paths.ts";
import type { Settings } from "../inputs/settings.ts";
import { mergeParts, type Part } from "../result/merge.ts";
import { emptyResult, FaultError, type Result, warning } from "../result/result.ts";
import { parseResult } from "../result/result-file.ts";
import { messageOf } from "../text/words.ts";
import type { StepContext } from "./context.ts";

export async function mergeFiles({ merge, directory, warnings }: Settings, context: StepContext): Promise<Result> {
  const result = await readAndMerge(merge, directory).catch((error) => emptyResult({ fault: context.faultOf(error) }));
  const { fault } = context.stopper;
  return { ...result, ...(fault && { fault, complete: false }), notes: [...warnings.map(warning), ...result.notes] };
}

async function readAndMerge(globs: string[], directory: string): Promise<Result> {
  const { globSync } = await import("tinyglobby");
  const ignore = globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1));
  const files = globs
    .filter((glob) => !glob.startsWith("!"))
    .flatMap((glob) => {
      const found = globSync(expandHome(glob), { cwd: directory, dot: true, ignore });
      if (found.length > 0) return found;
      throw new FaultError(
        "invalid_input",
        `merge: "${glob}" matches no file in ${directory}. Download the result files first, and check the glob.`,
      );
    });
  return mergeParts([...new Set(files)].sort().map((file) => readPart(file, directory)));
}

function readPart(file: string, directory: string): Part {
  let content: string;
  try {
    content = readFileSync(resolve(directory, file), "utf8");
  } catch (error) {
    throw new FaultError("invalid_input", `merge: ${file} cannot be read (${messageOf(error)}).`);
  }
  return { file, ...parseResult(content.replace(/^\ufeff/, ""), file) };
}
