import { setTimeout as sleep } from "node:timers/promises";
import { formatSeconds } from "../text/words.ts";
import { type ApiError, rateLimitOf } from "./rate-limit.ts";

const RETRY_DELAYS_MS = [500, 1500];

export interface RetryLimits {
  signal: AbortSignal;
  /** The time by which a wait for a rate limit has to be over. */
  until: number;
  /** How many such waits there may be. GitHub can ban a client that goes on asking. */
  waits: number;
  say?(line: string): void;
  wait?(ms: number): Promise<void>;
}

/** An answer that asking again would not change, unlike a rate limit, a server error or silence. */
export function isRefusal(error: ApiError): boolean {
  return !rateLimitOf(error) && (error.status ?? 500) < 500;
}

/** `work` must be safe to repeat. */
export async function withRetries<T>(work: () => Promise<T>, limits: RetryLimits): Promise<T> {
  const { signal, until, say, wait = (ms) => sleep(ms, undefined, { signal }) } = limits;
  const delays = [...RETRY_DELAYS_MS];
  let waits = 0;
  const delayAfter = (error: ApiError): number | undefined => {
    const limit = rateLimitOf(error, waits);
    // A 404 can mean that the comment was deleted between reading and writing.
    if (!limit) return !isRefusal(error) || error.status === 404 ? delays.shift() : undefined;
    if (waits++ >= limits.waits || Date.now() + limit.waitMs >= until) return undefined;
    say?.(`${limit.name} was reached. Waiting ${formatSeconds(limit.waitMs / 1000)}, as it asks.`);
    return limit.waitMs;
  };
  for (;;) {
    try {
      return await work();
    } catch (error) {
      const delay = signal.aborted ? undefined : delayAfter(error as ApiError);
      if (delay === undefined) throw error;
      // If the wait is aborted, the request's own error is the more useful one.
      await wait(delay).catch(() => Promise.reject(error));
    }
  }
}
