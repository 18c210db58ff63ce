// Has both commits render the tasks whose source differs, and compares them.
import { randomBytes } from "node:crypto";
import { basename, join, relative } from "node:path";
import { askGit, gitAt } from "../github/git.ts";
import { realPathOf } from "../inputs/paths.ts";
import { linkIgnoredVariables, NoBaseline, type OldCommit } from "../narrow/old-commit.ts";
import type { OldSource } from "../narrow/old-source.ts";
import { Units } from "../narrow/units.ts";
import { emptyPlaybook } from "../problems/find-problems.ts";
import type { RenderRequest } from "../record/rendering-event.ts";
import type { SourceRequest } from "../record/source-event.ts";
import { playRef } from "../result/grouping.ts";
import { type RenderedChange, renderedChange } from "../result/rendered.ts";
import type { TaskHosts } from "../result/result.ts";
import type { Services } from "../services/services.ts";
import { isOfAClosedVault, Source } from "../source/source.ts";
import { changedSince, unclearFiles } from "./clear-files.ts";
import { both, changesAmong, differencesOf, type Sides } from "./differing-tasks.ts";
import { Doubts } from "./doubts.ts";
import { type Rendered, renderedChangesOf } from "./rendered-changes.ts";
import { sharesOf } from "./shares.ts";

const NOTHING: Rendered = { all: [], hosts: {}, lost: [], opened: [], keywords: {} };
const REQUIREMENTS = /requirements.*\.ya?ml$/;

async function render(request: RenderRequest, elsewhere: OldCommit | undefined, services: Services): Promise<Rendered> {
  const all: Rendered["all"] = [];
  let end: Rendered | string = "";
  const { result } = await services.ansible.runAside({
    purpose: "source",
    args: [emptyPlaybook(services)],
    leaveOut: [],
    elsewhere,
    plugin: { render: request },
    observe: () => ({
      rendering(event) {
        if (event.event === "rendering") all.push(event);
        else end = { ...event, all };
      },
      problems(why) {
        end = String(why);
      },
    }),
  });
  if (typeof end !== "string") return end;
  await services.clock.throwIfStopped();
  throw new NoBaseline(end || `Ansible stopped: ${result.fault?.detail || result.fault?.message}`);
}

/** Throws `NoBaseline`. */
export async function compareRenderings(
  old: OldSource,
  now: Units,
  request: SourceRequest,
  isStrict: boolean,
  services: Services,
): Promise<{ changes: RenderedChange[]; followers: TaskHosts[] }> {
  const { project, tools, log } = services;
  const [commit, event] = [await old.commit(), await old.source(request)];
  const { checkout, copy } = commit;
  const locate = (path: string): string => project.locate(path.replace(copy, checkout));
  const units = { before: new Units(event, new Source(event, locate), now.playbooks), after: now };
  const git = gitAt(tools.run, checkout);
  const changedFiles = (await changedSince(git, commit.id)).map((file) => locate(join(checkout, file)));
  const named = new Set([units.before, now].flatMap(({ source }) => source.reads.map(({ file }) => file)));
  const strays = changedFiles.filter((file) => !named.has(file));
  const differences = differencesOf(units, project.othersHosts, strays.length > 0);

  // Against HEAD, it is the edits that the user asks about.
  const isOfEdits = askGit(checkout, "rev-parse", "HEAD")?.trim() === commit.id;
  const unclear = await unclearFiles(git, checkout, old.inCi && !isOfEdits);
  const salt = randomBytes(16).toString("hex");
  const sides = { before: { root: copy, files: commit.files }, after: { root: checkout, files: request.trackedFiles } };
  const requests = both(sides, ({ root, files }, side): RenderRequest | undefined => {
    const wanted = new Map([...differences].map(([host, { differing }]) => [host, differing[side]]));
    if ([...wanted.values()].every((sites) => sites.length === 0)) return undefined;
    const clear = new Set(files?.filter((file) => !unclear.has(file)));
    const isClear = (file: string): boolean => clear.has(relative(root, realPathOf(file)));
    const inventoryFiles = units[side].event.inventoryFiles;
    const inventory = inventoryFiles?.every(isClear) ? inventoryFiles : null;
    return {
      root,
      shownRoot: checkout,
      clearFiles: [...clear],
      inventory,
      isStrict,
      salt,
      shares: sharesOf(wanted, units[side]),
    };
  });
  if (requests.before || requests.after) log.say(`Rendering the tasks that differ from ${old.ref}.`);
  linkIgnoredVariables(commit);
  const rendered = {
    before: requests.before ? await render(requests.before, commit, services) : NOTHING,
    after: requests.after ? await render(requests.after, undefined, services) : NOTHING,
  };

  const doubts = new Doubts(units, [...rendered.before.opened, ...rendered.after.opened], strays, locate);
  const { changes, followers } = renderedChangesOf(units, differences, rendered, doubts);
  const others = [
    [
      "Any task that uses Galaxy content could differ, since only today's is installed",
      changedFiles.filter((file) => REQUIREMENTS.test(basename(file))),
    ],
    [
      "A closed vault could set a variable that was moved or renamed. Give vault_password",
      isStrict ? movedBesideAClosedVault(units) : [],
    ],
  ] satisfies [string, string[]][];
  const general = others.flatMap(([summary, causes]) =>
    causes.length > 0 ? renderedChange(playRef(""), { kind: "unrendered", summary, causes }) : [],
  );
  return { changes: [...changes, ...general], followers };
}

/** The names that are not defined where they were. */
function movedBesideAClosedVault(units: Sides<Units>): string[] {
  if (!units.after.source.reads.some(isOfAClosedVault)) return [];
  const defined = both(units, ({ source }) =>
    source.reads
      .filter(({ kind, file }) => kind === "variable" && file)
      .map((read) => ({ ...read, digest: read.file })),
  );
  return [...new Set(changesAmong(defined).map(({ name }) => name))];
}
