import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { cleanEnvironment } from "./action.ts";
import { folderWith } from "./folders.ts";

/** The collection acme.web, whose role `site` runs a command that names the version. */
export function buildCollection(version) {
  const cwd = folderWith({
    "galaxy.yml": `namespace: acme\nname: web\nversion: ${version}\nreadme: README.md\nauthors: [acme]\n`,
    "README.md": "",
    "roles/site/tasks/main.yml": `- {name: Release, raw: echo release ${version}}\n`,
  });
  execFileSync("ansible-galaxy", ["collection", "build"], {
    cwd,
    env: cleanEnvironment(folderWith()),
    stdio: "ignore",
  });
  return { version, tarball: readFileSync(`${cwd}/acme-web-${version}.tar.gz`) };
}

/** A role whose one task names it and its version. */
export const roleFiles = (name, version, dependencies = []) => ({
  "tasks/main.yml": `- debug: {msg: ran ${name} ${version}}\n`,
  "meta/main.yml": JSON.stringify({ dependencies }),
});

export function buildRole(name, version, dependencies?) {
  const cwd = folderWith(roleFiles(name, version, dependencies));
  return { name, version, tarball: execFileSync("tar", ["czf", "-", "meta", "tasks"], { cwd }) };
}

/** Galaxy's version 3 API on loopback, for acme.web, and version 1 for `roles`. While `failures` holds statuses, each request gets the next; a 0 lets it through. */
export async function startGalaxy(releases) {
  const state = { releases, roles: [], failures: [], requests: [] };
  const server = createServer(({ url }, response) => {
    state.requests.push(url);
    const answer = state.failures[0] ? undefined : (roleAnswerFor(new URL(url, base)) ?? answerFor(url.split("?")[0]));
    response
      .writeHead(state.failures.shift() || (answer ? 200 : 404))
      .end(Buffer.isBuffer(answer) ? answer : JSON.stringify(answer ?? {}));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const base = `http://127.0.0.1:${server.address().port}`;

  /** One version to a page, oldest first. No role has a GitHub repository, so Galaxy cannot turn to one. */
  function roleAnswerFor({ pathname, searchParams }) {
    if (/^\/api\/v1\/roles\/?$/.test(pathname)) return { results: [{ id: searchParams.get("name") }] };
    const [, name, what] = /^\/api\/v1\/roles\/(\w+)\/(\w+)/.exec(pathname) ?? [];
    const [all, page] = [state.roles.filter((role) => role.name === name), Number(searchParams.get("page"))];
    if (what !== "versions") return all[page]?.tarball;
    return {
      results: [{ name: all[page].version, download_url: `${base}/api/v1/roles/${name}/archive?page=${page}` }],
      next_link: all[page + 1] ? `/api/v1/roles/${name}/versions/?page=${page + 1}` : null,
    };
  }

  function answerFor(path) {
    const collection = "/api/v3/collections/acme/web/";
    const answers = {
      "/api/": { available_versions: { v1: "v1/", v3: "v3/" } },
      [collection]: { updated_at: String(state.releases.length) },
      [`${collection}versions/`]: { data: state.releases.map(({ version }) => ({ version })), links: { next: null } },
    };
    for (const { version, tarball } of state.releases) {
      answers[`/${version}.tar.gz`] = tarball;
      answers[`${collection}versions/${version}/`] = {
        namespace: { name: "acme" },
        collection: { name: "web" },
        version,
        href: `${collection}versions/${version}/`,
        download_url: `${base}/${version}.tar.gz`,
        artifact: { sha256: createHash("sha256").update(tarball).digest("hex") },
        metadata: { dependencies: {} },
        signatures: [],
      };
    }
    return answers[path.replace(/\/api$/, "/api/")];
  }

  return Object.assign(state, {
    env: { ANSIBLE_GALAXY_SERVER: `${base}/api/` },
    stop: () => server.close().closeAllConnections(),
  });
}
