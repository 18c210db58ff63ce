import { setTimeout as sleep } from "node:timers/promises";
import { cutEnd } from "../text/cut.ts";
import { messageOf, oneLine } from "../text/words.ts";

const REQUEST_TIMEOUT_MS = 5000;
const RETRY_DELAYS_MS = [500, 1500];
const MAX_RETRY_AFTER_MS = 5000;

export interface ApiError {
  status?: number;
  response?: { headers: Record<string, string | undefined> };
}

export type Client = Awaited<ReturnType<typeof clientFor>>;

// The return type is the plugin's, which the library infers but does not export.
export async function clientFor(token: string, signal: AbortSignal) {
  const [{ Octokit }, { paginateRest }] = await Promise.all([
    import("@octokit/core"),
    import("@octokit/plugin-paginate-rest"),
  ]);
  const timedFetch: typeof fetch = (url, options) => {
    const request = new AbortController();
    const abort = (): void => request.abort(new Error("GitHub did not answer in time"));
    // The timer also covers reading the body, which goes on after fetch has returned.
    setTimeout(abort, REQUEST_TIMEOUT_MS).unref();
    if (signal.aborted) abort();
    signal.onabort = abort;
    return fetch(url, { ...options, signal: request.signal });
  };
  return new (Octokit.plugin(paginateRest))({
    auth: token,
    baseUrl: (process.env.GITHUB_API_URL || "https://api.github.com").replace(/\/$/, ""),
    userAgent: "ansible-playbook-action",
    request: { fetch: timedFetch },
    log: { debug() {}, info() {}, warn() {}, error() {} },
  });
}

/** `work` must be safe to repeat. */
export async function withRetries<T>(work: () => Promise<T>, signal: AbortSignal): Promise<T> {
  for (const usualDelay of RETRY_DELAYS_MS) {
    try {
      return await work();
    } catch (error) {
      const delay = retryDelay(error as ApiError, usualDelay);
      if (delay === undefined || signal.aborted) throw error;
      await sleep(delay, undefined, { signal });
    }
  }
  return work();
}

function isRateLimit({ status, response }: ApiError): boolean {
  const headers = response?.headers ?? {};
  return status === 429 || (status === 403 && ("retry-after" in headers || headers["x-ratelimit-remaining"] === "0"));
}

function retryDelay(error: ApiError, usual: number): number | undefined {
  // A 404 can mean that the comment was deleted between reading and writing.
  if (!isRateLimit(error)) return (error.status ?? 500) >= 500 || error.status === 404 ? usual : undefined;
  const asked = Number(error.response?.headers["retry-after"]) * 1000;
  return asked <= MAX_RETRY_AFTER_MS ? asked : undefined;
}

/** What went wrong, and what to do. `permission` is the one that the request needs. */
export function explain(error: unknown, token: string, permission: string): string {
  return cutEnd(oneLine(messageOf(error)).replaceAll(token, "***"), 200) + adviceFor(error as ApiError, permission);
}

function adviceFor(error: ApiError, permission: string): string {
  if (isRateLimit(error)) return " (GitHub's rate limit was reached.)";
  if (error.status === 403 || error.status === 404) {
    return ` (Give the job the permission ${permission}. On a pull request from a fork the token is read-only.)`;
  }
  return error.status && error.response ? ` (HTTP ${error.status})` : "";
}
