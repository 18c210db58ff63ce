import { reasonsOf, scopeSentence } from "../result/affected.ts";
import type { Affected, Result } from "../result/result.ts";
import { blocks, code, codeList, prose } from "./markdown.ts";
import type { MarkdownWriter } from "./markdown-writer.ts";

export function affectedSection(result: Result, writer: MarkdownWriter): string {
  const { narrowing, affected } = result;
  if (!narrowing || affected.length === 0 || narrowing.since === "ever") return "";
  const { hostNames, extras } = writer.detail;
  const line = (entry: Affected): string => {
    const what = entry.role ? code(entry.role) : `The tasks of ${code(entry.play)}`;
    const reasons = reasonsOf({ ...entry, because: prose(entry.because) }, (names) => codeList(names, hostNames));
    return [`- ${what} on ${codeList(entry.hosts, hostNames)}`, ...reasons].join("\n  - ");
  };
  return blocks(
    "### What is affected",
    `${prose(scopeSentence(result))} ${narrowing.impactOnly ? "Nothing was run." : "Anything else was skipped, and not checked."}`,
    writer.some(affected, extras, "role", line, "\n"),
  );
}
