import { cutEnd } from "../text/cut.ts";
import { formatSeconds, messageOf, oneLine } from "../text/words.ts";
import { type ApiError, rateLimitOf } from "./rate-limit.ts";

const REQUEST_TIMEOUT_MS = 5000;

export type Client = Awaited<ReturnType<typeof clientFor>>;

// The return type is the plugin's, which the library infers but does not export.
export async function clientFor(token: string, signal: AbortSignal) {
  const [{ Octokit }, { paginateRest }] = await Promise.all([
    import("@octokit/core"),
    import("@octokit/plugin-paginate-rest"),
  ]);
  const timedFetch: typeof fetch = async (url, options) => {
    const request = new AbortController();
    const abort = (): void => request.abort(new Error("GitHub did not answer in time"));
    setTimeout(abort, REQUEST_TIMEOUT_MS).unref();
    if (signal.aborted) abort();
    signal.onabort = abort;
    const response = await fetch(url, { ...options, signal: request.signal });
    // Octokit takes a body that breaks off for an empty one, which would read as "no comments".
    await response.clone().arrayBuffer();
    return response;
  };
  return new (Octokit.plugin(paginateRest))({
    auth: token,
    baseUrl: (process.env.GITHUB_API_URL || "https://api.github.com").replace(/\/$/, ""),
    userAgent: "ansible-playbook-action",
    request: { fetch: timedFetch },
    log: { debug() {}, info() {}, warn() {}, error() {} },
  });
}

/** What went wrong, and what to do. `permission` is the one that the request needs. */
export function explain(error: unknown, token: string, permission: string): string {
  return cutEnd(oneLine(messageOf(error)).replaceAll(token, "***"), 200) + adviceFor(error as ApiError, permission);
}

function adviceFor(error: ApiError, permission: string): string {
  const limit = rateLimitOf(error);
  if (limit)
    return ` (${limit.name} was reached, and it asks for a wait of ${formatSeconds(limit.waitMs / 1000)}. Run the job again after that.)`;
  if (error.status === 403 || error.status === 404) {
    return ` (Give the job the permission ${permission}. On a pull request from a fork the token is read-only.)`;
  }
  return error.status && error.response ? ` (HTTP ${error.status})` : "";
}
