import { joinDistinctHosts } from "../result/grouping.ts";
import { type Locate, locateTask } from "../result/location.ts";
import { type CustomStats, type Diff, emptyResult, type Note, type Result, type TaskRef } from "../result/result.ts";
import { roundSeconds } from "../result/tally.ts";
import { cleanMessage, cleanText } from "../secrets/clean-text.ts";
import type { Redactor } from "../secrets/redactor.ts";
import { oneLine } from "../text/words.ts";
import type { AnsibleEvent, DiffEvent, FailureReport, PlayEvent, ResultEvent, StatsEvent } from "./events.ts";
import { type FailureDetail, HostTracker } from "./host-tracker.ts";
import { TaskTracker } from "./task-tracker.ts";

const MAX_WARNINGS = 200;
const MAX_DIFF_TEXT = 4_000_000;
const CHANGED = 1;

const DEGRADED =
  "This version of Ansible hides the internals that show which hosts it dropped. The counts and the exit code " +
  "still decide the verdict, but rescues are inferred, incomplete_hosts may miss hosts, and no failure is tolerated or retried.";

export interface Recording {
  result: Result;
  /** The hosts' states can be trusted to be the whole story of a non-zero exit. */
  exact: boolean;
  /** Plays that only the limit kept from running. */
  limitedOut: { play: string; hosts: string[] }[];
}

/** Builds the result of one `ansible-playbook` process from its events, keeping no task's output. */
export class Recorder {
  readonly #hosts = new HostTracker();
  readonly #tasks = new TaskTracker();
  readonly #failureDetails = new Map<string, FailureDetail>();
  readonly #diffs = new Map<string, Diff>();
  readonly #warnings = new Set<string>();
  readonly #problems = new Set<string>();
  readonly #limitedOut: Recording["limitedOut"] = [];
  readonly #redactor: Redactor;
  readonly #locate: Locate;
  /** Seconds since the epoch. */
  readonly #began: number;
  #diffText = 0;
  #version: string | null = null;
  #customStats: CustomStats = { run: {}, hosts: {}, aggregated: [] };
  #statsAreFinal = false;

  constructor(began: number, redactor: Redactor, locate: Locate) {
    this.#began = began;
    this.#redactor = redactor;
    this.#locate = locate;
  }

  record(event: AnsibleEvent): void {
    switch (event.event) {
      case "start":
        this.#tasks.get(event.task).running.add(event.host);
        break;
      case "result":
        this.#result(event);
        break;
      case "counts":
        this.#hosts.get(event.host).counts = event.counts;
        break;
      case "task":
        this.#tasks.define(event, locateTask(event.path, this.#locate));
        break;
      case "begin":
        this.#tasks.begin(event.task, event.time - this.#began);
        break;
      case "upcoming":
        this.#hosts.expect(event.plays);
        break;
      case "play":
        this.#play(event);
        break;
      case "batch":
        this.#hosts.startBatch(event.hosts);
        break;
      case "abandoned":
        this.#hosts.abandonBatch();
        break;
      case "clearing":
        this.#hosts.noteClearing();
        break;
      case "held":
        this.#hosts.hold(event.failed, event.unreachable);
        break;
      case "diff":
        this.#diff(event);
        break;
      case "stats":
        this.#stats(event);
        break;
      case "warning":
        if (this.#warnings.size < MAX_WARNINGS) this.#warnings.add(oneLine(cleanMessage(event.text, this.#redactor)));
        break;
      case "hello":
        this.#version = event.version;
        break;
      case "degraded":
        this.#problems.add(DEGRADED);
        break;
      case "fault":
        this.#problems.add(`The stats plugin had a fault (${event.message}), so details may be missing.`);
        break;
    }
  }

  finish(ending: { time: number; exitCode: number; stopped: boolean }): Recording {
    const complete = this.#statsAreFinal && !ending.stopped;
    const duration = ending.time - this.#began;
    const tasks = this.#tasks.finish(duration, complete);
    const hosts = this.#hosts.finish({ succeeded: complete && ending.exitCode === 0, complete });
    const order = new Map(
      [...this.#failureDetails.values()].map(({ task }, index) => [task, index] as const).reverse(),
    );
    hosts.failures.sort((a, b) => (order.get(a.task) ?? 0) - (order.get(b.task) ?? 0));
    const result = emptyResult({
      ...tasks,
      ...hosts,
      ansibleVersion: this.#version,
      startedAt: new Date(this.#began * 1000).toISOString(),
      duration: roundSeconds(duration),
      exitCode: ending.exitCode,
      complete,
      matched: this.#hosts.size > 0,
      diffs: joinDistinctHosts([...this.#diffs.values()]),
      customStats: this.#customStats,
      ansibleWarnings: [...this.#warnings],
      notes: [...this.#problems].map((text): Note => ({ level: "warning", text })),
    });
    return { result, exact: this.#problems.size === 0, limitedOut: this.#limitedOut };
  }

  #play(event: PlayEvent): void {
    this.#statsAreFinal = false;
    this.#hosts.startPlay(event.hosts);
    this.#tasks.startPlay(event, event.time - this.#began);
    if (event.outsideLimit.length > 0) this.#limitedOut.push({ play: event.name, hosts: event.outsideLimit });
  }

  #result(event: ResultEvent): void {
    const host = this.#hosts.get(event.host);
    const task = this.#tasks.get(event.task);
    if (event.counts[CHANGED] > (host.counts[CHANGED] ?? 0)) task.changed.push(host.name);
    host.counts = event.counts;
    this.#tasks.endOn(task, host.name, event.time - this.#began);
    if (event.failure) this.#hosts.fail(host, this.#failureDetail(task.ref, event.failure), event.failure);
  }

  #failureDetail(task: TaskRef, { kind, noLog, message, stderr, rc }: FailureReport): FailureDetail {
    const texts = { message: cleanMessage(message, this.#redactor), stderr: cleanMessage(stderr, this.#redactor) };
    const key = JSON.stringify({ task, kind, noLog, ...texts, rc });
    // Parsed afresh, because a slice would keep the whole uncut text alive.
    const detail: FailureDetail = this.#failureDetails.get(key) ?? { ...JSON.parse(key), task };
    this.#failureDetails.set(key, detail);
    return detail;
  }

  #diff({ task, host, path, text, omitted }: DiffEvent): void {
    let content = { path, text: cleanText(text, this.#redactor), omitted };
    let key = JSON.stringify([task, content]);
    if (!this.#diffs.has(key)) {
      this.#diffText += content.text.length;
      if (this.#diffText > MAX_DIFF_TEXT) {
        content = { path, text: "", omitted: omitted ?? "large" };
        key = JSON.stringify([task, content]);
      }
    }
    const diff = this.#diffs.get(key) ?? { task: this.#tasks.get(task).ref, hosts: [], ...content };
    diff.hosts.push(this.#hosts.get(host).name);
    this.#diffs.set(key, diff);
  }

  #stats(event: StatsEvent): void {
    this.#statsAreFinal = true;
    for (const [name, counts] of event.hosts) this.#hosts.get(name).counts = counts;
    const { _run: run = {}, ...hosts } = event.custom;
    this.#customStats = { run, hosts, aggregated: event.aggregated };
  }
}
