// Looks for the races that one test run would miss: `npm run soak -- [drains] [answers] [secrets]`.
import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { play, runPlay } from "../support/action.ts";
import { folderWith } from "../support/folders.ts";
import makeScratch from "../support/scratch.ts";
import { blockEventLoop, shell, TRANSPORTS } from "../support/transports.ts";
import { encrypt, VAULT_PASSWORD } from "../support/vault.ts";

const [drains = 1000, answers = 200, secrets = 1000] = process.argv.slice(2).map(Number);
const AT_ONCE = 8;
const ANSWERS_PER_RUN = 20;

const READERS = [
  () => undefined,
  () => sleep(2),
  (count) => (count === 1 ? sleep(300) : undefined),
  (count) => (count === 1 ? blockEventLoop(30) : undefined),
];

async function drainsWhole(transport, run) {
  const data = Buffer.from(`${"line é🚀\n".repeat((run * 7919) % 12_000)}PLAY RECAP ${run}`);
  const chunks = [];
  const reader = READERS[run % READERS.length];
  const child = TRANSPORTS[transport](shell("exec cat data", folderWith({ data })), (chunk) =>
    reader(chunks.push(Buffer.from(chunk))),
  );
  return (await child.exit).drained && Buffer.concat(chunks).equals(data);
}

async function countLosses(transport) {
  let [next, losses] = [0, 0];
  const worker = async () => {
    while (next < drains) if (!(await drainsWhole(transport, next++))) losses++;
  };
  await Promise.all(Array.from({ length: AT_ONCE }, worker));
  console.log(`${transport}: ${losses} losses in ${drains} runs`);
  return losses;
}

/** The answers are too short to count as secrets, so no redaction can hide an echo. */
async function answerPauses(count) {
  const names = Array.from({ length: count }, (_, index) => `Pause ${index}`);
  const tasks = names.flatMap((name, index) => [
    { name, pause: { prompt: "Token", echo: false }, register: "typed" },
    { set_stats: { data: { right: `{{ (typed.user_input == 'Q${index}') | int }}` } } },
  ]);
  const run = await runPlay(play(tasks), {
    answers: names.map((name, index) => `${name}: Q${index}`).join("\n"),
    idle_timeout: "20s",
  });
  const { right = 0 } = run.json("custom_stats").run;
  // Up to 2.18 the template gives text, which set_stats joins.
  const delivered = typeof right === "number" ? right : right.replaceAll("0", "").length;
  return { delivered, echoed: run.outputs.output.match(/Q\d/g)?.length ?? 0 };
}

async function countBadAnswers() {
  const total = { delivered: 0, echoed: 0 };
  for (let left = answers; left > 0; left -= 2 * ANSWERS_PER_RUN) {
    const counts = [left, left - ANSWERS_PER_RUN]
      .filter((count) => count > 0)
      .map((count) => Math.min(count, ANSWERS_PER_RUN));
    for (const { delivered, echoed } of await Promise.all(counts.map(answerPauses))) {
      total.delivered += delivered;
      total.echoed += echoed;
    }
  }
  console.log(`pause: ${total.delivered} of ${answers} answers delivered, ${total.echoed} echoed`);
  return answers - total.delivered + total.echoed;
}

/** Each value is decrypted in a worker, which prints it at once, and then returns it. Every second one is over 4 KB. */
async function countLeaks(forks) {
  const hosts = Array.from({ length: 20 }, (_, index) => `web${index}`);
  const rounds = Array.from({ length: Math.ceil(secrets / hosts.length) }, (_, index) => index);
  const valueFor = (round) => `LEAK${randomBytes(round % 2 ? 3000 : 8).toString("hex")}LEAK`;
  const vaulted = hosts.flatMap((host) => rounds.map((round) => [`${host}-${round}`, encrypt(valueFor(round))]));
  const shout = `from ansible.plugins.action import ActionBase
class ActionModule(ActionBase):
    def run(self, tmp=None, task_vars=None):
        self._display.display("shouted " + self._task.args["text"])
        return {"msg": self._task.args["text"], "failed": True}
`;
  const tasks = rounds.map((round) => ({
    shout: { text: `{{ lookup('file', inventory_hostname ~ '-${round}') }}` },
    ignore_errors: true,
  }));
  const files = { ...Object.fromEntries(vaulted), "action_plugins/shout.py": shout };
  const run = await runPlay(
    play(tasks),
    { vault_password: VAULT_PASSWORD, options: `--forks ${forks}` },
    { hosts, files },
  );
  const hidden = run.stdout.match(/shouted \*\*\*/g)?.length ?? 0;
  const leaks = run.everything().match(/LEAK/g)?.length ?? 0;
  console.log(`vault, ${forks} forks: ${hidden} of ${vaulted.length} values printed and hidden, ${leaks} leaks`);
  return vaulted.length - hidden + leaks;
}

const removeScratch = makeScratch();
try {
  let faults = 0;
  for (const transport of drains > 0 ? Object.keys(TRANSPORTS) : []) faults += await countLosses(transport);
  if (answers > 0) faults += await countBadAnswers();
  for (const forks of secrets > 0 ? [5, 20] : []) faults += await countLeaks(forks);
  process.exitCode = faults === 0 ? 0 : 1;
} finally {
  removeScratch();
}
