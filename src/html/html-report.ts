import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Note, Result } from "../result/result.ts";
import type { Verdict } from "../result/verdict.ts";
import { viewOf } from "../view/view-of.ts";
import { dataOf } from "./data-of.ts";

/** One page that needs nothing else. Text from the run enters it only as JSON, which its script shows as text. */
export function htmlOf(result: Result, verdict: Verdict, assets: string, notes: Note[] = [], helpPage = ""): string {
  const data = dataOf(result, viewOf(result, verdict, notes), helpPage);
  const [script = "", style = ""] = ["page.js", "page.css"].map((name) =>
    readFileSync(join(assets, "page", name), "utf8"),
  );
  const hash = (text: string): string => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  const policy = [
    "default-src 'none'",
    `script-src ${hash(script)}`,
    `style-src ${hash(style)}`,
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
  ];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<title>Ansible run</title>
<style>${style}</style>
</head>
<body>
<noscript>This page needs JavaScript.</noscript>
<script type="application/json" id="data">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>
<script>${script}</script>
</body>
</html>
`;
}
