import { afterAll, beforeAll, expect, test } from "vitest";
import { endingText } from "../../src/cli/ending.ts";
import { bodyOf } from "../../src/github/comment.ts";
import { mergeParts } from "../../src/merge/merge.ts";
import { logEndingOf } from "../../src/report/log-ending.ts";
import { MAX_SUMMARY_BYTES, summaryOf } from "../../src/report/summary.ts";
import { judge, STRICT_GATES } from "../../src/result/verdict.ts";
import { KINDS, resultFrom } from "../generated/results.ts";
import { chromium, launch, NEEDS_CHROMIUM, pageFileOf } from "../support/browser.ts";
import { render } from "../support/markdown.ts";
import { failure, finished, host } from "../support/results.ts";

const SEEDS = Number(process.env.VIEW_SEEDS ?? 40);
let browser;
let page;
beforeAll(async () => {
  browser = chromium && (await launch());
  page = await browser?.newPage();
}, 60_000);
afterAll(() => browser?.close());

const textOf = (markdown) =>
  render(markdown)
    .replace(/<[^>]+>/g, "")
    .replaceAll("&quot;", '"');

/** What a reader sees of each. */
async function drawings(result) {
  const verdict = judge(result, STRICT_GATES);
  const report = {
    result,
    verdict,
    notes: [],
    settings: { helpPage: "", commentDetails: false },
    storedPlan: () => undefined,
  };
  await page.goto(`file://${pageFileOf(result)}`);
  const outcomes = await page
    .locator("#outcomes li")
    .evaluateAll((lines) =>
      lines.map(
        (line) =>
          line.firstChild.textContent +
          [...line.querySelectorAll("button:not(.quiet)")].map((each) => each.textContent).join(", "),
      ),
    );
  return {
    summary: textOf(summaryOf(result, verdict, [], { showOutput: true, maxBytes: MAX_SUMMARY_BYTES })),
    comment: textOf(bodyOf(report, { number: 1 }, { marker: "m", run: 1 })),
    page: [await page.locator("header").innerText(), ...outcomes, ...(await page.locator("h2").allTextContents())].join(
      "\n",
    ),
    terminal: endingText(report, logEndingOf(report, [])),
  };
}

function factsIn(text) {
  const lines = [...text.matchAll(/([A-Za-z][a-z, ]*) \((\d+)\): (.*)/g)];
  return {
    label: /([A-Z][a-z ]+): site\.yml/.exec(text)?.[1],
    groups: Object.fromEntries(
      lines.map(([, outcome, count, names]) => [outcome, [Number(count), names.match(/[a-z]\d-\d/g).sort()]]),
    ),
    counts: text.match(/^(⚠️ )?\d+ tasks? .*$/gm) ?? [],
  };
}

const withCounts = (groups) =>
  Object.fromEntries(Object.entries(groups).map(([name, hosts]) => [name, [hosts.length, hosts]]));

test(`${SEEDS} results say the same outcome, counts and hosts in all four reports`, { timeout: SEEDS * 3000 }, async ({
  skip,
}) => {
  skip(!chromium, NEEDS_CHROMIUM);
  for (let seed = 0; seed < SEEDS; seed++) {
    const { result, groups, label } = resultFrom(seed);
    const texts = await drawings(result);
    const { counts } = factsIn(texts.summary);
    const { message, headline = message } = judge(result, STRICT_GATES);
    for (const [where, text] of Object.entries(texts)) {
      expect(factsIn(text), `${where} of seed ${seed}`).toEqual({ label, groups: withCounts(groups), counts });
      expect(text, `${where} of seed ${seed}`).toContain(headline);
    }
  }
});

test.for(KINDS)("a merge of two steps of the kind %s is still one", async (kind, { skip }) => {
  skip(!chromium, NEEDS_CHROMIUM);
  for (const seed of [1, 2, 3]) {
    const [one, other] = ["a", "b"].map((prefix) => resultFrom(seed, kind, prefix));
    const merged = {
      ...mergeParts([one, other].map(({ result }, at) => ({ name: `${at}.json`, result }))),
      title: "site.yml",
    };
    for (const [where, text] of Object.entries(await drawings(merged))) {
      const { label, groups } = factsIn(text.replace(/ and \d+ more/g, ""));
      const sizes = Object.entries(groups).map(([outcome, [count]]) => [outcome, count]);
      expect([label, Object.fromEntries(sizes)], `${where} of seed ${seed}`).toEqual([
        one.label,
        Object.fromEntries(Object.entries(one.groups).map(([outcome, hosts]) => [outcome, hosts.length * 2])),
      ]);
    }
  }
});

test("a missing shard and a failed host are both named", async ({ skip }) => {
  skip(!chromium, NEEDS_CHROMIUM);
  const result = finished([host("web1", "failed")], {
    exitCode: 2,
    failures: [failure(["web1"])],
    missingShards: ["2/2"],
  });
  for (const text of Object.values(await drawings(result))) expect(text).toMatch(/(?=.*web1)(?=.*2\/2)/s);
});
