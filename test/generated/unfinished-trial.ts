// Sequences of commits and reverts, whose applies break at random commands, with random faults of the cache.
import { copyFileSync, existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { startAction } from "../support/action.ts";
import { startCache } from "../support/cache-server.ts";
import { folderWith, read } from "../support/folders.ts";
import { randomFrom } from "../support/random.ts";
import { sumOf } from "./host-state.ts";
import { HOSTS, servicesProject } from "./services-project.ts";

const BREAKS = ["fail", "fail", "refuse", "drop", "cancel"];
const FAULTS = ["read-only", "write-only", "late", "late", "down", "evicted", "other branch"];
const MAX_LAST_APPLIES = 4;

class Sequence {
  problems = [];
  counts = { applies: 0, broken: 0, cacheFaults: 0, owed: 0, unrecorded: 0, byHand: 0 };
  story = [];
  /** The handlers that the last step named as owed. */
  #owed = [];
  #needsFullRun = false;

  constructor(seed, cache) {
    this.random = randomFrom(seed);
    this.cache = cache;
    this.disk = folderWith();
    Object.assign(this, servicesProject(this.disk, this.random));
    for (const host of HOSTS) mkdirSync(join(this.disk, host));
    this.history = [Object.fromEntries(this.services.map((service) => [service, "v0"]))];
  }

  #text = (...path) => (existsSync(join(this.disk, ...path)) ? read(this.disk, ...path).trim() : "");
  #each = () => HOSTS.flatMap((host) => this.services.map((service) => ({ host, service })));
  #isStale = ({ host, service }) => this.#text(host, `${service}.conf`) !== this.#text(host, `${service}.loaded`);
  #isNamed = ({ host, service }) =>
    this.#owed.some(({ handler, hosts }) => handler.includes(service) && hosts.includes(host));

  commit() {
    const { pick, chance } = this.random;
    const edited = { ...this.history.at(-1), [pick(this.services)]: `v${this.history.length}` };
    this.history.push(chance(0.35) ? (this.history.at(-2) ?? edited) : edited);
  }

  async apply({ broken, fault, retries = 0 }) {
    // Nothing can remember a handler through the loss of the whole cache, so that comes only when none is owed.
    if (fault === "evicted" && this.#owed.length === 0) this.cache.evict();
    if (fault === "other branch")
      await this.#start({}, this.cache.envOf("", "refs/heads/other"), { impact_only: true }).done;
    for (const name of ["turns", "cancel", "break", ...HOSTS.flatMap((host) => [`lost-${host}`, `${host}/log`])])
      rmSync(join(this.disk, name), { recursive: true, force: true });
    mkdirSync(join(this.disk, "turns"));
    if (broken) writeFileSync(join(this.disk, "break"), `${broken} ${this.random.between(1, 9)}\n`);
    const couldLoad = this.#each().filter((each) => this.#isStale(each) || this.#isNamed(each));
    const inputs = { retries, retry_on: "failed, unreachable", retry_delay: "0s" };
    const { child, done } = this.#start(inputs, this.cache.envOf(fault));
    const watch = setInterval(
      () => existsSync(join(this.disk, "cancel")) && child.kill("SIGINT") && clearInterval(watch),
      20,
    );
    const run = await done;
    clearInterval(watch);
    this.story.push(
      `${JSON.stringify(this.history.at(-1))} ${broken} ${fault} retries=${retries}: ${run.outputs.message} ${run.outputs.owed_handlers}`,
    );
    this.#judge(run, couldLoad, retries);
    this.#follow(run, fault);
    Object.assign(this.counts, {
      applies: this.counts.applies + 1,
      broken: this.counts.broken + Number(run.code !== 0),
      cacheFaults: this.counts.cacheFaults + Number(!!fault),
      owed: this.counts.owed + Number(run.outputs.owed_handlers !== "[]"),
    });
    return run.code === 0;
  }

  #start(inputs, env, more) {
    const changed_since = this.#needsFullRun ? "ever" : "last_apply";
    return startAction({ changed_since, ...inputs, ...more }, { files: this.filesAt(this.history.at(-1)), env });
  }

  #judge(run, couldLoad, retries) {
    const say = (problem, { host, service }) => this.problems.push(`${service} on ${host} ${problem}`);
    for (const each of this.#each()) {
      const log = this.#text(each.host, "log").split("\n");
      const times = (word) => log.filter((line) => line === `${word} ${each.service}`).length;
      const wasDue =
        times("wrote") > 0 || couldLoad.some(({ host, service }) => host === each.host && service === each.service);
      // A retry also runs what its first attempt may have left, which no report shows.
      if (times("loaded") > Number(wasDue) + retries) say(`was restarted ${times("loaded")} times`, each);
      if (run.code !== 0) continue;
      if (this.#text(each.host, `${each.service}.conf`) !== this.history.at(-1)[each.service])
        say("has an old file", each);
      if (this.#isStale(each)) say("has not loaded its file", each);
    }
    if (["setup_error", "invalid_input", "ansible_error"].includes(run.outputs.reason))
      this.problems.push(run.outputs.message);
    for (const { text } of run.result.notes) if (/plugin|are dropped/.test(text)) this.problems.push(text);
  }

  /** Does what a step that could not record tells its user to. */
  #follow(run, fault) {
    const [before, now] = [this.#owed, run.json("owed_handlers")];
    const { unrecorded } = run.result;
    const isBlind = unrecorded !== "" || fault === "read-only";
    this.#owed = isBlind ? [...before, ...now] : now;
    for (const each of this.#each().filter(this.#isStale)) {
      if (!this.#isNamed(each)) this.problems.push(`${each.service} on ${each.host} is stale, and no report names it`);
      else if (/yourself/.test(run.summary)) {
        copyFileSync(...["conf", "loaded"].map((end) => join(this.disk, each.host, `${each.service}.${end}`)));
        this.counts.byHand++;
      }
    }
    this.counts.unrecorded += Number(unrecorded !== "");
    if (unrecorded.includes("changed_since: ever")) this.#needsFullRun = true;
    else if (!fault) this.#needsFullRun = false;
    if (fault !== "late" || this.random.chance(0.4)) this.cache.catchUp();
  }
}

async function trialOf(seed) {
  const cache = await startCache();
  try {
    const sequence = new Sequence(seed, cache);
    const { pick, chance, between } = sequence.random;
    if (chance(0.7)) await sequence.apply({});
    for (let left = between(1, 2); left > 0; left--) {
      sequence.commit();
      const broken = chance(0.85) ? pick(BREAKS) : undefined;
      await sequence.apply({ broken, fault: chance(0.35) ? pick(FAULTS) : undefined, retries: Number(chance(0.2)) });
    }
    if (chance(0.6)) sequence.commit();
    let isGreen = false;
    for (let left = MAX_LAST_APPLIES; left > 0 && !isGreen; left--) isGreen = await sequence.apply({});
    const problems = [...sequence.problems, ...(isGreen ? [] : ["no apply passed"])];
    const story =
      process.env.TEST_STORY && problems.length > 0 ? [...sequence.story, sequence.filesAt({})["site.yml"]] : [];
    return { ...sequence.counts, problems: [...problems.map((problem) => `seed ${seed}: ${problem}`), ...story] };
  } finally {
    cache.stop();
  }
}

export const unfinishedTrial = async (seeds) => sumOf(await Promise.all(seeds.map(trialOf)));
