import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";

/**
 * The Actions cache on loopback, in its older protocol. A test may change or damage `entries`. With `isTaken`, another
 * job is saving every key. `envOf` gives a job its ref and its fault: `read-only`, `write-only`, `down`, `forgetful`,
 * which drops what it is given, or `late`, whose entries cannot be found until `catchUp`.
 */
export async function startCache({ isTaken = false } = {}) {
  const entries = [];
  const find = (url, ref) => {
    const [prefix] = url.searchParams.get("keys").split(",");
    const fits = (scope) => (entry) =>
      entry.ref === scope &&
      entry.isFound &&
      entry.key.startsWith(prefix) &&
      entry.version === url.searchParams.get("version");
    const at = Math.max(entries.findLastIndex(fits(ref)), -1);
    return at < 0 ? entries.findLastIndex(fits("main")) : at;
  };
  function lookUp(url, ref, fault) {
    if (fault === "write-only") return [403, { message: "cache read denied: the token may only write" }];
    const at = find(url, ref);
    return at < 0 ? [204] : [200, { cacheKey: entries[at].key, archiveLocation: `${url.origin}/archive/${at + 1}` }];
  }
  function reserve({ key, version }, ref, fault) {
    if (fault === "read-only") return [403, { message: "cache write denied: the token may only read" }];
    const isThere = entries.some((each) => each.key === key && each.version === version && each.ref === ref);
    if (isTaken || isThere) return [409, { message: "Cache already exists." }];
    return [200, { cacheId: entries.push({ key: fault === "forgetful" ? "" : key, version, ref }) }];
  }
  const server = createServer(async (request, response) => {
    const url = new URL(request.url, `http://${request.headers.host}`);
    const [body, id] = [await buffer(request), Number(url.pathname.split("/").at(-1))];
    const [, ref = "main", fault] = (request.headers.authorization ?? "").split(":");
    const send = (status, json) => response.writeHead(status).end(JSON.stringify(json));
    if (url.pathname.startsWith("/archive")) response.end(entries[id - 1].archive);
    else if (fault === "down") send(500, { message: "The service is down." });
    else if (url.pathname.endsWith("/cache")) send(...lookUp(url, ref, fault));
    else if (request.method === "PATCH") send(200, Object.assign(entries[id - 1], { archive: body }).key);
    else if (id) send(200, Object.assign(entries[id - 1], { isFound: fault !== "late" }).key);
    else send(...reserve(JSON.parse(body.toString()), ref, fault));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const env = {
    ACTIONS_CACHE_URL: `http://127.0.0.1:${server.address().port}/`,
    ACTIONS_RUNTIME_TOKEN: "runtime-token",
  };
  const change = (fields) => {
    for (const entry of entries) Object.assign(entry, fields);
  };
  return {
    entries,
    env,
    envOf: (fault = "", ref = "refs/heads/main") => ({
      ...env,
      GITHUB_REPOSITORY: "acme/infra",
      GITHUB_REF: ref,
      ACTIONS_RUNTIME_TOKEN: `runtime-token:${ref.split("/").at(-1)}:${fault}`,
    }),
    catchUp: () => change({ isFound: true }),
    evict: () => change({ key: "" }),
    stop: () => server.close().closeAllConnections(),
  };
}
