import { join } from "node:path";
import { htmlOf } from "../../src/html/html-report.ts";
import { which } from "../../src/process/which.ts";
import { judge, STRICT_GATES } from "../../src/result/verdict.ts";
import { folderWith, root } from "./folders.ts";

export const chromium = ["chromium", "google-chrome"].map((name) => which(name, process.env.PATH)).find(Boolean);
export const NEEDS_CHROMIUM = "needs Chromium";

/** It can resolve no name, so it reaches nothing of its own accord. */
export async function launch() {
  const playwright = await import("playwright-core");
  return playwright.chromium.launch({
    executablePath: chromium,
    args: ["--host-resolver-rules=MAP * ~NOTFOUND"],
    env: { PATH: process.env.PATH, HOME: folderWith() },
  });
}

export function pageFileOf(result) {
  const html = htmlOf(result, judge(result, STRICT_GATES), join(root, "dist"));
  return join(folderWith({ "page.html": html }), "page.html");
}
