/** Rewrites a byte stream. It may hold bytes back until the next chunk or the flush. */
export interface ByteFilter {
  push(chunk: Buffer): Buffer;
  flush(): Buffer;
}

/**
 * Replaces an ASCII pattern in a stream. Latin-1 maps each byte to one character, so other bytes pass unchanged.
 * `unfinishedFrom` says where a match that the next chunk could complete begins.
 */
export function replacingFilter(
  pattern: RegExp,
  replacement: string,
  unfinishedFrom: (text: string) => number,
): ByteFilter {
  let held = "";
  const rewrite = (text: string): Buffer => Buffer.from(text.replace(pattern, replacement), "latin1");
  return {
    push(chunk) {
      const text = held + chunk.toString("latin1");
      const cut = unfinishedFrom(text);
      held = text.slice(cut);
      return rewrite(text.slice(0, cut));
    },
    flush() {
      const rest = rewrite(held);
      held = "";
      return rest;
    },
  };
}
