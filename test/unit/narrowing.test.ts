import { describe, expect, test } from "vitest";
import { narrowedRunOf } from "../../src/narrow/narrowed-run.ts";
import { Selection } from "../../src/narrow/selection.ts";
import { States } from "../../src/narrow/states.ts";
import { narrowedSource } from "../../src/source/narrowed-source.ts";
import { unitsOf } from "../support/source-events.ts";

const CAUSE = { changed: ["x"], unknown: [], because: "" };
const harmless = { changesNoHost: true };

/** With the role `app` affected on the host `a`. */
function narrow(plays, tasks) {
  const units = unitsOf(plays, { ...tasks, "idle.task": {} });
  const selection = new Selection(units, (host, { role }) => (host === "a" && role === "app" ? CAUSE : undefined));
  return { units, run: narrowedRunOf(selection, units) };
}

/** As the plugin is told. */
const keptIn = ({ plays }) =>
  plays
    .flatMap(({ tasks, shares }) =>
      shares.flatMap(({ hosts, kept }) => hosts.flatMap((host) => kept.map((at) => `${host} ${tasks[at]}`))),
    )
    .sort();

const ONE = [["a"]];
const TWO = [["a", "b"]];
const CASES = {
  "nothing else, by default": [TWO, { "app.run": {}, "db.run": {} }, ["a app.run"]],
  "a task that only sets a name, without its role": [
    ONE,
    { "db.fact": harmless, "db.run": {}, "app.run": { needs: ["db.fact"] } },
    ["a app.run", "a db.fact"],
  ],
  "the whole role of a task that could change the host, and what that needs": [
    ONE,
    { "base.fact": harmless, "db.run": {}, "db.more": { needs: ["base.fact"] }, "app.run": { needs: ["db.run"] } },
    ["a app.run", "a base.fact", "a db.more", "a db.run"],
  ],
  "a role that acts on a result, though only a shared path made its giver run": [
    ONE,
    {
      "app.run": { paths: ["/etc/app.conf"] },
      "tune.run": { paths: ["/etc/app.conf"] },
      "svc.run": { needs: ["tune.run"], follows: ["tune.run"] },
    },
    ["a app.run", "a svc.run", "a tune.run"],
  ],
  "a role that writes in a folder that it fills, and not one beside that": [
    ONE,
    {
      "app.run": { paths: ["/srv/app/*"] },
      "conf.run": { paths: ["/srv/app/etc/x"] },
      "db.run": { paths: ["/srv/db"] },
    },
    ["a app.run", "a conf.run"],
  ],
  "a role that acts on a look at its path": [
    ONE,
    {
      "app.run": { paths: ["/etc/x"] },
      "db.stat": { ...harmless, paths: ["/etc/x"] },
      "db.run": { needs: ["db.stat"], follows: ["db.stat"] },
    },
    ["a app.run", "a db.run", "a db.stat"],
  ],
  "a role that writes its path from other hosts": [
    [["a"], ["b", "c"]],
    { "app.run": { paths: ["/etc/lb"] }, "member.run": { play: 1, paths: ["/etc/lb"], delegates: ["a"] } },
    ["a app.run", "b member.run", "c member.run"],
  ],
  "a role that writes a path of its handler": [
    ONE,
    {
      "app.run": {},
      "tune.run": { paths: ["/etc/x"] },
      "app.build": { handler: true, notifiers: ["app.run"], paths: ["/etc/x"] },
    },
    ["a app.build", "a app.run", "a tune.run"],
  ],
  "the play's own tasks, if they write a path of its pre_tasks": [
    ONE,
    {
      "own.drain": { runsWith: "play", runsAlone: true, paths: ["/lb"] },
      "app.run": {},
      "own.enable": { paths: ["/lb"] },
    },
    ["a app.run", "a own.drain", "a own.enable"],
  ],
  "a role that fetches its file from another host": [
    [["a"], ["b"]],
    {
      "app.run": { paths: ["/ca"] },
      "join.slurp": { ...harmless, play: 1, paths: ["/ca"], delegates: ["a"] },
      "join.run": { play: 1, needs: ["join.slurp"], follows: ["join.slurp"] },
    },
    ["a app.run", "b join.run", "b join.slurp"],
  ],
  "all readers of a value that is new in each run": [
    ONE,
    {
      "code.fact": { ...harmless, setsAnew: true },
      "code.run": { needs: ["code.fact"], follows: ["code.fact"] },
      "app.run": { needs: ["code.fact"], follows: ["code.fact"] },
    },
    ["a app.run", "a code.fact", "a code.run"],
  ],
  "the role of a file that it looks at, if that is removed again": [
    ONE,
    {
      "tool.stat": { ...harmless, paths: ["/download"] },
      "tool.remove": { paths: ["/download"], removes: true },
      "db.write": { paths: ["/conf"] },
      "db.stat": { ...harmless, paths: ["/conf"] },
      "app.run": { needs: ["tool.stat", "db.stat"] },
    },
    ["a app.run", "a db.stat", "a tool.remove", "a tool.stat"],
  ],
  "a dependency, through a role with no tasks": [
    ONE,
    {
      "app.entry": { ...harmless, isStatic: true, dependencies: ["middle"] },
      "middle.entry": { ...harmless, isStatic: true, dependencies: ["base"] },
      "base.run": {},
      "app.run": {},
    },
    ["a app.run", "a base.run"],
  ],
  "its handlers and the include that brings them, and no other handler": [
    ONE,
    {
      "db.include": harmless,
      "db.run": {},
      "app.run": {},
      "db.restart": { handler: true, notifiers: ["app.run"], needs: ["db.include"] },
      "db.reload": { handler: true, notifiers: ["db.run"] },
    },
    ["a app.run", "a db.include", "a db.restart"],
  ],
  "the tasks that steer the run, each as far as it reaches": [
    [["a", "b"], ["a", "b"], ["localhost"]],
    {
      "app.run": {},
      "own.drain": { runsWith: "play", runsAlone: true },
      "other.drain": { play: 1, runsWith: "play", runsAlone: true },
      "other.assert": { ...harmless, play: 1, runsWith: "host" },
      "other.group": { ...harmless, play: 1, runsWith: "run" },
      "local.assert": { ...harmless, play: 2, runsWith: "host" },
    },
    ["a app.run", "a other.assert", "a other.group", "a own.drain", "b other.group", "localhost local.assert"],
  ],
  "the role of a check that reads a command's result, and the rescue of a check": [
    ONE,
    {
      "app.run": {},
      "pre.run": {},
      "pre.assert": { ...harmless, runsWith: "host", needs: ["pre.run"] },
      "soft.assert": { ...harmless, runsWith: "host", rescuers: ["soft.fail"] },
      "soft.fail": harmless,
    },
    ["a app.run", "a pre.assert", "a pre.run", "a soft.assert", "a soft.fail"],
  ],
  "itself on every host, if one runs a task for all": [
    TWO,
    { "app.run": { needsAllHosts: true } },
    ["a app.run", "b app.run"],
  ],
  "what it reads on the hosts that it names": [
    [["a", "b", "c"]],
    { "db.fact": harmless, "app.run": { needsElsewhere: ["db.fact"], others: ["b"] } },
    ["a app.run", "b db.fact"],
  ],
  "a role on another host that acts on its result": [
    [["a"], ["b"]],
    { "app.run": {}, "ship.run": { play: 1, needsElsewhere: ["app.run"], follows: ["app.run"], others: ["a"] } },
    ["a app.run", "b ship.run"],
  ],
};

describe.each(Object.entries(CASES))("an affected role brings %s", (_, [plays, tasks, kept]) => {
  test("in the plugin's list", () => {
    expect(keptIn(narrow(plays, tasks).run)).toEqual(kept);
  });

  test("and in the source that a plan is held to", () => {
    const { units, run } = narrow(plays, tasks);
    const source = narrowedSource(units.event, units.source, run, (path) => path);
    const held = source.hosts.flatMap((host) => source.tasksOn(host).map(({ task }) => `${host} ${task.written}`));
    expect(held.sort()).toEqual(kept);
  });
});

test("a host is idle unless it keeps a task or its facts are read", () => {
  const { run } = narrow([["a", "b", "c"]], { "app.run": { others: ["b"] } });
  const gathering = run.plays[0].shares.flatMap(({ hosts, gathers }) => (gathers ? hosts : []));
  expect([run.idle, gathering]).toEqual([["c"], ["a", "b"]]);
});

describe("a role is affected", () => {
  function affected([plays, before], [playsNow, now]) {
    const [old, states] = [unitsOf(plays, before), unitsOf(playsNow, now)].map(
      (units) => new States(units, ({ digest }) => digest),
    );
    const earlier = (host, { id }) =>
      old.units
        .on(host)
        .units.filter((unit) => unit.id === id)
        .map((unit) => old.of(host, unit))[0];
    const baseline = { earlier, holds: () => true, absence: "new" };
    return states.units.on("a").units.flatMap((unit) => (states.causeOf("a", unit, baseline) ? unit.role : []));
  }
  const [app, db] = [{ paths: ["/etc/x"] }, { paths: ["/etc/x"] }];

  test.each([
    ["by nothing that is as it was", { "app.run": app, "db.run": db }, []],
    ["by a value that it reads", { "app.run": { ...app, value: 1 }, "db.run": db }, ["app"]],
    ["by the order of those that write its file", { "db.run": db, "app.run": app }, ["db", "app"]],
    ["when another that wrote its file is gone", { "app.run": app }, ["app"]],
    ["if it could not be read", { "app.run": app, "db.run": { ...db, unknown: "why" } }, ["db"]],
  ])("%s", (_, now, roles) => {
    expect(affected([ONE, { "app.run": app, "db.run": db }], [ONE, now])).toEqual(roles);
  });

  test("when a host whose facts it reads comes into the run", () => {
    const tasks = { "app.run": { others: ["b"] }, "db.run": {} };
    expect(affected([ONE, tasks], [TWO, tasks])).toEqual(["app"]);
  });
});
