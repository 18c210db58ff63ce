// GitHub's rate limits, and the wait that each one asks for.

const DEFAULT_WAIT_MS = 60_000;
/** The time of a reset is given in whole seconds. */
const RESET_MARGIN_MS = 1000;

type Headers = Record<string, string | undefined>;

export interface ApiError {
  status?: number;
  message?: string;
  response?: { headers?: Headers };
  /** GraphQL reports a failure with status 200, and its error has these two. */
  headers?: Headers;
  errors?: { type?: string }[];
}

export interface RateLimit {
  name: string;
  waitMs: number;
}

/** The limit that refused a request, if one did. Where GitHub names no wait, it doubles with each earlier one. */
export function rateLimitOf(error: ApiError, earlierWaits = 0): RateLimit | undefined {
  const { status, message = "", errors } = error;
  const headers = error.response?.headers ?? error.headers ?? {};
  const isSpent = headers["x-ratelimit-remaining"] === "0";
  const isGraphqlLimit = errors?.some(({ type }) => type?.startsWith("RATE_LIMIT"));
  const saysLimit = isSpent || "retry-after" in headers || /rate limit|abuse detection/i.test(message);
  if (!(isGraphqlLimit || status === 429 || (status === 403 && saysLimit))) return undefined;
  const isPrimary = !/secondary/i.test(message) && (isSpent || isGraphqlLimit || /API rate limit/i.test(message));
  // By GitHub's clock, since the runner's may be off.
  const now = Date.parse(headers.date ?? "") || Date.now();
  const retryAfter = headers["retry-after"] ?? "";
  const asked = [
    /^\d+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - now,
    isSpent ? Number(headers["x-ratelimit-reset"]) * 1000 - now + RESET_MARGIN_MS : Number.NaN,
  ].filter(Number.isFinite);
  return {
    name: `GitHub's ${isPrimary ? "primary" : "secondary"} rate limit`,
    waitMs: asked.length > 0 ? Math.max(0, ...asked) : DEFAULT_WAIT_MS * 2 ** earlierWaits,
  };
}
