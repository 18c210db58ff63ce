import { statSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { encodeMarks, MARK } from "../../src/result/marks.ts";
import { renderedChange } from "../../src/result/rendered.ts";
import { play, runAction, runPlay } from "../support/action.ts";
import { chromium, launch, NEEDS_CHROMIUM, pageFileOf } from "../support/browser.ts";
import { read, root } from "../support/folders.ts";
import { failure, finished, host, largeFleet, task } from "../support/results.ts";

let browser;
let rollout;
beforeEach(({ skip }) => skip(!chromium, NEEDS_CHROMIUM));
afterAll(() => browser?.close());
beforeAll(async () => {
  if (!chromium) return;
  browser = await launch();
  const tasks = [
    { name: "Write the config", copy: { content: "port: 80\n", dest: "{{ playbook_dir }}/{{ inventory_hostname }}" } },
    { name: "Log in", fail: { msg: "hidden-by-no-log" }, no_log: true, ignore_errors: true },
    {
      block: [
        { name: "Health check", fail: { msg: "hunter2-secret was refused" }, when: "inventory_hostname == 'web2'" },
      ],
      rescue: [{ name: "Abort the rollout", fail: {} }],
    },
  ];
  const inputs = { diff: true, redact: "hunter2-secret", html_report: "out/run.html", retries: 1, retry_on: "failed" };
  const env = { GITHUB_REPOSITORY: "acme/infra", GITHUB_SHA: "a".repeat(40) };
  const run = await runPlay(
    play(tasks, { serial: 1 }),
    { ...inputs, retry_delay: "0s" },
    { hosts: ["web1", "web2"], env },
  );
  rollout = join(run.workspace, "out/run.html");
}, 120_000);

/** Any request, error, dialog or breach of the policy fails the test. */
async function open(file, options) {
  const page = await browser.newPage(options);
  const troubles = [];
  page.on(
    "request",
    (request) => request.url().split("#")[0] !== `file://${file.split("#")[0]}` && troubles.push(request.url()),
  );
  for (const name of ["console", "pageerror", "dialog"])
    page.on(name, (what) => troubles.push(what.text?.() ?? String(what)));
  onTestFinished(async () => {
    await page.close();
    expect(troubles).toEqual([]);
  });
  await page.goto(`file://${file}`);
  return page;
}
const rowsOf = (page) => page.locator("#grid tbody th").allTextContents();

test("shows the cause first, with its link, the diffs, the batches and the attempts", async () => {
  const page = await open(rollout);
  expect((await page.locator("h2, h3").allTextContents()).slice(0, 4)).toEqual([
    "Cause",
    "Health check",
    "Failures",
    "Abort the rollout",
  ]);
  expect(await page.locator("article a").first().getAttribute("href")).toMatch(/acme\/infra\/blob\/a+\/site.yml#L\d+$/);
  expect(await page.locator(".diff").first().textContent()).toContain("+port: 80");
  expect(await page.locator("#timeline").textContent()).toMatch(/Batch 1: web1.*Batch 2: web2.*attempt 2/);
  expect(await page.locator("tr", { hasText: "Health check" }).locator("td:not(.time)").allTextContents()).toEqual([
    "R",
    "–",
  ]);
  expect(await page.locator("section", { hasText: "Not done" }).locator("tbody tr").count()).toBe(2);
  expect(read(rollout)).not.toMatch(/hunter2|hidden-by-no-log/);
});

test("rendered changes can be narrowed to a host or a file, and their text stays text", async () => {
  const change = (path, hosts, line) =>
    renderedChange(task(path), { module: "template", path, hosts, diff: `@@ -0,0 +1,1 @@\n+${line}\n` });
  const rendered = [change("/a", ["web1"], "<img src=x onerror=alert(1)>"), change("/b", ["web1", "web2"], "two")];
  const page = await open(pageFileOf(finished([], { rendered, comparison: { ref: "main", drift: [] } })));
  const lines = () => page.locator(".added").allTextContents();
  await page.getByLabel("File", { exact: true }).selectOption("/a");
  expect(await lines()).toEqual(["+<img src=x onerror=alert(1)>\n"]);
  await page.goBack();
  await page.getByLabel("Host", { exact: true }).selectOption("web2");
  expect(await lines()).toEqual(["+two\n"]);
});

test("search, filters and a host's story work by keyboard", async () => {
  const page = await open(rollout);
  await page.getByRole("searchbox").focus();
  await page.keyboard.type("was refused");
  expect(await rowsOf(page)).toEqual(["Health check"]);
  await page.getByRole("searchbox").clear();
  for (const key of ["Tab", "Tab", "Tab", "Space"]) await page.keyboard.press(key);
  expect(await rowsOf(page)).toEqual(["Write the config"]);
  for (const key of ["Space", "Tab", "Space"]) await page.keyboard.press(key);
  expect(await rowsOf(page)).toEqual(["Health check"]);
  await page.getByRole("button", { name: "web2 · failed" }).press("Enter");
  expect(await page.getByRole("dialog").textContent()).toMatch(
    /web2: failed.*Play: .*Health check: rescued site.yml:\d+.*\*\*\* was refused/s,
  );
  await page.keyboard.press("Escape");
  expect(await page.getByRole("dialog").count()).toBe(0);
});

test("a reload, Back and a shared link keep what was chosen", async () => {
  const page = await open(rollout);
  const all = await rowsOf(page);
  await page.getByRole("checkbox", { name: "rescued" }).check();
  await page.getByRole("button", { name: "web2 · failed" }).click();
  await page.reload();
  for (const each of [page, await open(page.url().slice("file://".length))])
    expect([await each.locator("dialog h2").textContent(), await rowsOf(each)]).toEqual([
      "web2: failed",
      ["Health check"],
    ]);
  await page.goBack();
  expect([await page.getByRole("dialog").count(), await rowsOf(page)]).toEqual([0, ["Health check"]]);
  await page.goBack();
  expect(await rowsOf(page)).toEqual(all);
});

test("the hosts that were never reached can be listed alone, and copied for limit", async () => {
  const hosts = [host("web1", "failed"), ...["web2", "web3"].map((name) => host(name, "incomplete", { ok: 0 }))];
  const page = await open(pageFileOf(finished(hosts, { failures: [failure(["web1"])] })));
  await page.getByLabel("Hosts by outcome").selectOption("never reached");
  expect(await page.getByRole("status").textContent()).toMatch(/^2 hosts/);
  await page.locator("#outcomes li", { hasText: "never reached" }).getByRole("button", { name: "Copy" }).click();
  expect(await page.getByRole("textbox", { name: "For limit" }).inputValue()).toBe("web2,web3");
});

test("a search for a host shows only its own errors, and tasks sort by duration", async () => {
  const names = ["web1", "web10"];
  const tasks = [2, 70, 5].map((duration) => ({
    ...task(`Takes ${duration}`),
    start: 0,
    duration,
    handler: false,
    marks: encodeMarks(Uint8Array.of(MARK.ok, MARK.ok)),
  }));
  const failures = [failure(["web1"], { message: "disk full" }), failure(["web10"], { message: "port taken" })];
  const page = await open(
    pageFileOf(
      finished(
        names.map((name) => host(name, "failed")),
        { tasks, failures },
      ),
    ),
  );
  await page.getByRole("searchbox").fill("web1");
  expect(await page.locator("pre").allTextContents()).toEqual(["disk full"]);
  await page.getByLabel("slowest first").check();
  expect((await rowsOf(page)).slice(0, 3)).toEqual(["Takes 70", "Takes 5", "Takes 2"]);
  expect(await page.locator("td.time").first().textContent()).toBe("1m 10s");
});

test("a plan's page has its commands, and tells a real change from a previewed one", async () => {
  const tasks = [
    { name: "Previewed", copy: { content: "a\n", dest: "{{ playbook_dir }}/a" } },
    { name: "Real", copy: { content: "b\n", dest: "{{ playbook_dir }}/b" }, check_mode: false },
    { name: "Unchecked", command: "echo unchecked" },
    { name: "Quiet", command: "echo quiet", changed_when: false },
  ];
  const run = await runPlay(play(tasks), { check_mode: true, diff: true, html_report: "a.html" });
  const page = await open(join(run.workspace, "a.html"));
  expect(await page.locator("header").innerText()).toMatch(/Plan: .*Planned for .*inventory /s);
  const under = (title) =>
    page.locator("section, details", { has: page.locator("h2", { hasText: title }) }).textContent();
  expect(await under("1 task changed for real")).toMatch(/Real.*\+b/s);
  expect(await under("1 task would change")).toMatch(/Previewed.*\+a/s);
  expect(await under("1 task could not be previewed")).toContain("echo unchecked");
  expect(await under("changed_when: false")).toContain("echo quiet");
});

test("fits a phone, and follows dark mode", async () => {
  const page = await open(rollout, { viewport: { width: 360, height: 700 }, colorScheme: "dark" });
  const seen = await page.evaluate(() => [
    document.documentElement.scrollWidth,
    getComputedStyle(document.body).backgroundColor,
  ]);
  expect(seen).toEqual([360, "rgb(13, 17, 23)"]);
});

test.each(["</script><script>alert(1)</script>", '"><img src=x onerror=alert(1)>', "<!--<script>", "__proto__"])(
  "%s stays text",
  async (text) => {
    const ref = { ...task(text), play: text, file: text };
    const result = finished([host(text, "failed")], {
      title: text,
      failures: [failure([text], { task: ref, message: text })],
    });
    const page = await open(pageFileOf(result));
    expect([await rowsOf(page), await page.locator("pre").textContent()]).toEqual([[text], text]);
    await page.locator("article button.host").click();
    expect(await page.locator("dialog h2").textContent()).toBe(`${text}: failed`);
    expect(await page.locator("img, script").count()).toBe(2);
  },
);

test("a merge gets a page, even of the first release's file, and so does a step that ran nothing", async () => {
  const old = read(root, "test/fixtures/result-schema-1.json");
  const merged = await runAction({ merge: "old.json", html_report: "a.html" }, { files: { "old.json": old } });
  const page = await open(join(merged.workspace, "a.html"));
  expect(await rowsOf(page)).toEqual(expect.arrayContaining(JSON.parse(old).failures.map((each) => each.task.name)));
  const refused = await runAction({ playbook: "missing.yml", html_report: "a.html" });
  expect(await (await open(join(refused.workspace, "a.html"))).locator("header").textContent()).toContain(
    "missing.yml",
  );
});

test("10,000 hosts x 100 tasks are under 3 MB, and any host can be found", async () => {
  const file = pageFileOf(largeFleet());
  expect(statSync(file).size).toBeLessThan(3_000_000);
  const page = await open(file);
  await page.getByRole("searchbox").fill("host-9993");
  expect(await page.locator("#grid thead button").allTextContents()).toEqual(["host-9993.example.com · failed"]);
});
