import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";

/** The Actions cache on loopback, in its older protocol. A test may change or damage `entries`. With `isTaken`, another job is saving every key. */
export async function startCache({ isTaken = false } = {}) {
  const entries = [];
  const server = createServer(async (request, response) => {
    const url = new URL(request.url, `http://${request.headers.host}`);
    const [body, id] = [await buffer(request), Number(url.pathname.split("/").at(-1))];
    const json = (value) => response.writeHead(200).end(JSON.stringify(value));
    if (url.pathname.endsWith("/cache")) {
      const at = entries.findLastIndex(({ key }) => key.startsWith(url.searchParams.get("keys").split(",")[0]));
      if (at < 0) response.writeHead(204).end();
      else json({ cacheKey: entries[at].key, archiveLocation: `${url.origin}/archive/${at + 1}` });
    } else if (url.pathname.startsWith("/archive")) response.end(entries[id - 1].archive);
    else if (request.method === "PATCH") json(Object.assign(entries[id - 1], { archive: body }).key);
    else if (isTaken) response.writeHead(409).end(JSON.stringify({ message: "Cache already exists." }));
    else json(id ? {} : { cacheId: entries.push(JSON.parse(body.toString())) });
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const env = {
    ACTIONS_CACHE_URL: `http://127.0.0.1:${server.address().port}/`,
    ACTIONS_RUNTIME_TOKEN: "runtime-token",
  };
  return { entries, env, stop: () => server.close().closeAllConnections() };
}
