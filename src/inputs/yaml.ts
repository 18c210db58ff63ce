import type { SchemaOptions } from "yaml";
import { InputProblem } from "./problem.ts";

/** Errors give a place and never the text, which may hold a secret. Ansible's own tags, such as !vault, pass. */
export async function parseYaml(text: string, schema: SchemaOptions["schema"] = "core"): Promise<unknown> {
  const { parseDocument } = await import("yaml");
  const document = parseDocument(text, { schema, uniqueKeys: false, logLevel: "error", merge: true });
  const [error] = document.errors;
  if (error) {
    const cause = error.code.toLowerCase().replaceAll("_", " ");
    throw new InputProblem(
      `line ${error.linePos?.[0].line ?? 1} is not valid YAML (${cause}). Indent with spaces, and quote values that hold : or #.`,
    );
  }
  try {
    // An alias is only a reference here, so any number of them is cheap.
    return document.toJS({ mapAsMap: true, maxAliasCount: -1 });
  } catch {
    throw new InputProblem("it has a YAML alias that cannot be resolved. Quote values that start with *.");
  }
}
