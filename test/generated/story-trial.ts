// Holds each host's story on the page, and every text in the reports, to Ansible's own log.
import { join } from "node:path";
import { judge, STRICT_GATES } from "../../src/result/verdict.ts";
import { viewOf } from "../../src/view/view-of.ts";
import { runAction } from "../support/action.ts";
import { read } from "../support/folders.ts";
import { HOSTS, storyFiles } from "./story-playbooks.ts";

const RETRYING = { retries: 2, retry_on: "failed, unreachable", retry_delay: "0s" };

/** The steps of each way to run a playbook. Several are merged. */
export const MODES = {
  plain: [{}],
  retries: [RETRYING],
  plan: [{ check_mode: true }],
  shards: ["1/2", "2/2"].map((shard) => ({ shard, ...RETRYING })),
};

/** The log's word for each of the page's, where they differ. */
const LOGGED_AS = {
  skipped: "skipping",
  unchecked: "skipping",
  "would change": "changed",
  failed: "fatal",
  unreachable: "fatal",
  rescued: "fatal",
  ignored: "fatal",
};

const tokensIn = (text) => [...new Set(text.match(/\b(?:SAID|RAN)_\w+_(?:ALL|WEB\d)/g) ?? [])];
/** The log has no line of its own for an include on each host. */
const isOwnTask = ({ name }) => !["include_tasks", "meta"].includes(name);
const lineOf = ({ play, attempt, name, outcome }) => `${play}, attempt ${attempt}: ${name}: ${outcome}`;

function stepsIn(log) {
  const steps = [];
  let [attempt, play, name, text] = [1, "", "", ""];
  for (const line of log.split("\n")) {
    text += `${line}\n`;
    play = /^PLAY \[(.*)\]/.exec(line)?.[1] ?? play;
    // The log's name is of the first host.
    name = /^(?:TASK|RUNNING HANDLER) \[(.*)\]/.exec(line)?.[1].replace(/ of \w+$/, " of <host>") ?? name;
    if (line.startsWith("PLAY RECAP")) attempt++;
    const [, outcome, host] = /^(ok|changed|skipping|fatal): \[(\w+)\](?! => \(item)/.exec(line) ?? [];
    if (!host) continue;
    steps.push({ host, play, attempt, name, outcome, tokens: tokensIn(text) });
    text = "";
  }
  return steps.filter(isOwnTask);
}

async function storyOf(page, file, host) {
  await page.goto(`file://${file}#host=${host}`);
  await page.reload();
  const items = await page.locator("dialog li").evaluateAll((all) =>
    all.map((item) => ({
      heading: item.querySelector("h3")?.textContent,
      step: item.querySelector(".step").textContent.trim(),
      texts: [...item.querySelectorAll(".texts")].map((each) =>
        [...each.querySelectorAll("p, pre")].map((part) => part.textContent).join("\n"),
      ),
    })),
  );
  let heading = "";
  const steps = items.flatMap((item) => {
    heading = item.heading ?? heading;
    const [, play, attempt = 1] = /^Play: (.*?)(?:, attempt (\d))?$/.exec(heading) ?? [];
    const [, name, word] = /^(.*): (.*)$/.exec(item.step);
    return word === "notified, never run" ? [] : { ...item, play, attempt, name, outcome: LOGGED_AS[word] ?? word };
  });
  return { steps: steps.filter(isOwnTask), whole: await page.locator("dialog").innerText() };
}

/** The log does not show commands, so theirs is told by the host's name in it. */
const isOwnToken = (token, host, logged) =>
  token.startsWith("RAN") ? token.endsWith(host.toUpperCase()) : logged.some(({ tokens }) => tokens.includes(token));

function faultsOfStory({ steps, whole }, host, logged) {
  const [told, happened] = [steps, logged].map((each) => each.map(lineOf));
  if (told.join() !== happened.join()) {
    const at = [...happened, ""].findIndex((line, index) => line !== told[index]);
    return [`step ${at + 1} is "${told[at]}", and in the log "${happened[at]}"`];
  }
  const misplaced = steps.flatMap(({ name, texts }, at) =>
    texts.flatMap((text) => {
      const earliest = text.includes("an earlier run") ? 0 : at;
      const sources = logged.slice(earliest, at + 1).filter((step) => step.name === name);
      return tokensIn(text).filter((token) => !isOwnToken(token, host, sources));
    }),
  );
  const shown = tokensIn(whole);
  return [
    ...misplaced.map((token) => `${token} is at another step`),
    ...shown.filter((token) => !isOwnToken(token, host, logged)).map((token) => `${token} is not its own`),
    ...logged.flatMap(({ tokens }) =>
      tokens.filter((token) => !shown.includes(token)).map((token) => `${token} is missing`),
    ),
  ];
}

/** The summary, the comment, the page and the terminal all draw these. */
function faultsOfSections(result, logged) {
  const entries = viewOf(result, judge(result, STRICT_GATES), []).sections.flatMap((section) => section.entries);
  return entries.flatMap(({ task, hosts: all, excerpts = [] }) =>
    excerpts.flatMap(({ hosts, text }) =>
      (hosts.length > 0 ? hosts : all).flatMap((host) => {
        const own = logged.filter((step) => step.host === host && step.name === task?.name);
        const wrong = tokensIn(text).filter((token) => !isOwnToken(token, host, own));
        return wrong.map((token) => `${token} is shown for "${task?.name}" on ${host}`);
      }),
    ),
  );
}

export async function storyTrial(browser, seed, mode) {
  const files = storyFiles(seed);
  const runs = [];
  for (const inputs of MODES[mode])
    runs.push(await runAction({ ...inputs, diff: true, html_report: "page.html" }, { files }));
  const parts = Object.fromEntries(runs.map(({ outputs }, index) => [`${index}.json`, read(outputs.result_file)]));
  const last =
    runs.length > 1 ? await runAction({ merge: "*.json", html_report: "page.html" }, { files: parts }) : runs[0];
  const logged = runs.flatMap(({ outputs }) => stepsIn(read(outputs.log_file)));
  const problems = logged.length > 0 ? faultsOfSections(last.result, logged) : [`nothing ran: ${last.result.message}`];
  const page = await browser.newPage();
  for (const host of HOSTS) {
    const story = await storyOf(page, join(last.workspace, "page.html"), host);
    const own = logged.filter((step) => step.host === host);
    problems.push(...faultsOfStory(story, host, own).map((fault) => `${host}: ${fault}`));
  }
  await page.close();
  return {
    steps: logged.length,
    texts: logged.flatMap(({ tokens }) => tokens).length,
    problems: problems.map((problem) => `seed ${seed}, ${mode}: ${problem}`),
  };
}
