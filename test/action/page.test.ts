import { statSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { encodeMarks, MARK } from "../../src/result/marks.ts";
import { renderedChange } from "../../src/result/rendered.ts";
import { storyTrial } from "../generated/story-trial.ts";
import { play, runAction, runPlay } from "../support/action.ts";
import { chromium, launch, NEEDS_CHROMIUM, pageFileOf } from "../support/browser.ts";
import { read, root } from "../support/folders.ts";
import { failure, finished, host, largeFleet, ranOnce, task } from "../support/results.ts";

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
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await open(pageFileOf(finished(hosts, { failures: [failure(["web1"])] })), { permissions });
  await page.getByLabel("Hosts by outcome").selectOption("never reached");
  expect(await page.getByRole("status").textContent()).toMatch(/^2 hosts/);
  await page.locator("#outcomes li", { hasText: "never reached" }).getByRole("button", { name: "Copy" }).click();
  await page.getByRole("button", { name: "Copied" }).waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("web2,web3");
  expect(await page.getByRole("dialog").count()).toBe(0);
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await page.locator("#outcomes li", { hasText: "failed" }).getByRole("button", { name: "Copy" }).click();
  expect(await page.getByRole("textbox", { name: "For limit" }).inputValue()).toBe("web1");
});

test.for([
  [11, "shards"],
  [12, "plain"],
  [13, "retries"],
  [14, "plan"],
])("each host's story in random playbook %i is as Ansible's log has it: %s", async ([seed, mode]) => {
  expect((await storyTrial(browser, seed, mode)).problems).toEqual([]);
});

test("a story has a flushed handler and a later batch's rescue where they ran, and names the plays that were missed", async () => {
  const step = (name, more) => ({ name, debug: {}, ...more });
  const failOn = (name, where) => ({ name, fail: {}, when: `inventory_hostname == '${where}'` });
  const changing = { changed_when: true, notify: "Restart" };
  const tasks = [
    step("Configure", changing),
    { meta: "flush_handlers" },
    { block: [failOn("Check", "web2")], rescue: [step("Roll back")] },
    step("Back into the pool", changing),
    failOn("Confirm", "web3"),
  ];
  const plays = [play(tasks, { serial: 1, handlers: [step("Restart")] }), play([step("Tell")], { name: "Announce" })];
  const run = await runPlay(plays, { html_report: "a.html" }, { hosts: ["web1", "web2", "web3", "web4"] });
  const storyOf = (name) => open(`${join(run.workspace, "a.html")}#host=${name}`);
  const [web2, web3, web4] = [await storyOf("web2"), await storyOf("web3"), await storyOf("web4")];
  expect((await web2.locator(".step").allTextContents()).map((text) => text.trim())).toEqual([
    "Configure: changed",
    "Restart: ok",
    "Check: rescued",
    "Roll back: ok",
    "Back into the pool: changed",
    "Confirm: skipped",
    "Restart: ok",
  ]);
  expect((await rowsOf(web2)).join()).toContain("Check,Roll back,Back into the pool");
  expect(await web3.locator("dialog li").last().innerText()).toMatch(/Handlers that never ran.*Restart/s);
  const missed = (page) => page.locator("dialog article h3").allTextContents();
  expect([await missed(web2), await missed(web4)]).toEqual([["Announce"], ["Deploy", "Announce"]]);
  expect(run.summary).toMatch(
    /Plays that were not finished\s+- `Deploy` on `web4`\n- `Announce` on `web1`, `web2`, `web4`/,
  );
  expect(run.outputs.message).toContain("(web1, web2) were cut short; 1 of 4 hosts (web4) was never reached");
});

test("a search finds an error by its words, by its host, and by a host that it mentions", async () => {
  const messages = {
    db1: "Out of memory",
    db10: "Error 13951: no space",
    web1: "Error 7: db1 refused the connection",
    web2: "Error 8: db10 is slow",
    web13951: "Error 9: no route",
  };
  const hosts = Object.keys(messages).map((name) => host(name, "failed"));
  const failures = Object.entries(messages).map(([name, message]) => failure([name], { message }));
  const page = await open(pageFileOf(finished(hosts, { failures })));
  const searches = {
    "Error 13951": ["db10"],
    db1: ["db1", "web1"],
    "web2 slow": ["web2"],
    "refused error": ["web1"],
    "web2 refused": [],
    "(": [],
  };
  for (const [search, names] of Object.entries(searches)) {
    await page.getByRole("searchbox").fill(search);
    expect(await page.locator("pre").allTextContents(), search).toEqual(names.map((name) => messages[name]));
    expect(await page.locator("article button.host").allTextContents(), search).toEqual(names);
    expect(await page.locator("#grid thead button").count(), search).toBe(names.length);
  }
});

test("no filter hides a refusal, and a search keeps both its sides", async () => {
  const entry = {
    task: task("Migrate"),
    hosts: ["web1"],
    kind: "unchecked",
    match: "content",
    once: false,
    digests: [],
  };
  const why = { isNew: false, cause: "source", differs: [], edited: [], shown: "migrate v3", approved: "migrate v2" };
  const approval = { applied: false, outside: [{ ...entry, ...why }], unplanned: [] };
  const file = pageFileOf(finished([host("web1")], { approval, tasks: [ranOnce(entry.task, 0, "k")] }));
  for (const choice of ["tasks=failed", "tasks=changed", "tasks=rescued", "search=v3"]) {
    const page = await open(`${file}#${choice}`);
    expect(await page.locator("main").innerText(), choice).toMatch(/migrate v2.*migrate v3.*To go on/s);
  }
});

test("Back closes a list of hosts, and a reload keeps the grid's page", async () => {
  const page = await open(pageFileOf(largeFleet(100, 10)));
  const heads = () => page.locator("#grid thead button").allTextContents();
  const first = await heads();
  await page.locator("#outcomes").getByRole("button", { name: "all 10 hosts" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "host-0093" }).click();
  await page.goBack();
  expect(await page.locator("dialog h2").textContent()).toBe("failed (10)");
  await page.goBack();
  expect([await page.getByRole("dialog").count(), await heads()]).toEqual([0, first]);
  await page.getByRole("button", { name: "Next" }).focus();
  for (const key of ["Enter", "Enter"]) await page.keyboard.press(key);
  const third = await heads();
  await page.reload();
  expect([await page.locator("#grid").getByRole("status").textContent(), await heads()]).toEqual([
    expect.stringContaining("Columns 61 to 90"),
    third,
  ]);
  await page.getByLabel("changed", { exact: true }).first().check();
  expect(await page.locator("#grid").getByRole("status").textContent()).toContain("Columns 1 to 30");
});

test("the title has the inventory and the commit, twin tasks their plays, and a narrowed run its skipped roles", async () => {
  const commit = "abc1234".padEnd(40, "0");
  const affected = { playbook: "site.yml", play: "Web", role: "base", hosts: ["web1"], because: "", since: "" };
  const result = finished([host("web1")], {
    target: { inventory: ["inventories/prod"], limit: null, tags: [], skipTags: [] },
    checkouts: [{ path: "", commit, url: `https://github.com/acme/infra/blob/${commit}`, own: true }],
    tasks: ["Web", "Cache"].map((name, at) => ranOnce({ ...task("base : Update"), play: name }, at, "o")),
    narrowing: { since: "main", impactOnly: false, roles: ["base", "mail", "nginx"], hosts: ["web1"] },
    affected: [{ ...affected, changed: ["port"], unknown: [] }],
  });
  const page = await open(pageFileOf(result));
  expect(await page.locator("h1 + p > *").allTextContents()).toEqual(["inventory inventories/prod", "commit abc1234"]);
  expect(await page.locator("h1 + p a").getAttribute("href")).toBe(`https://github.com/acme/infra/commit/${commit}`);
  expect(await rowsOf(page)).toEqual(["base : Update in Web", "base : Update in Cache"]);
  expect(await page.locator("section", { hasText: "What was skipped" }).locator("h3").textContent()).toBe(
    "mail, nginx",
  );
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
  expect(await page.locator("header").innerText()).toMatch(/Plan: .*inventory .*Planned for /s);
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
  const brokenOrCut = await page.evaluate(() => {
    const words = [...document.querySelectorAll(".plain th, .batch > :first-child")];
    const linesOf = (element) => {
      const range = document.createRange();
      range.selectNodeContents(element);
      return range.getClientRects().length;
    };
    return words
      .filter((each) => each.scrollWidth > each.clientWidth || linesOf(each) > each.textContent.split(" ").length)
      .map((each) => each.textContent);
  });
  expect(brokenOrCut).toEqual([]);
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
  await page.getByRole("searchbox").fill("Error 69951");
  expect(await page.locator("pre").allTextContents()).toEqual([expect.stringMatching(/^Error 69951:/)]);
  await page.locator("article button.host").click();
  expect(await page.getByRole("dialog").innerText()).toMatch(/host-9993.*Error 69951.*Task 0: /s);
});
