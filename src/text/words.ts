export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** `a, b and 3 more`. */
export function listOf(names: string[], max = 5, format: (name: string) => string = (name) => name): string {
  const shown = names.slice(0, max).map(format);
  if (names.length > max) return `${shown.join(", ")} and ${names.length - max} more`;
  return shown.join(", ");
}

export function formatSeconds(seconds: number): string {
  if (seconds < 59.95) return `${Number(seconds.toFixed(1))}s`;
  const whole = Math.round(seconds);
  const minutes = Math.floor(whole / 60);
  return minutes < 60 ? `${minutes}m ${whole % 60}s` : `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

/** Trimmed lines, without the blank ones. */
export function linesOf(text: string): string[] {
  return text
    .split(/\r\n|[\r\n]/)
    .map((line) => line.trim())
    .filter((line) => line !== "");
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function stackOf(error: unknown): string {
  return (error instanceof Error && error.stack) || String(error);
}

/** The stack without the message, for where nothing is left that could redact one. */
export function framesOf(error: unknown): string {
  return (stackOf(error).match(/^ +at .*/gm) ?? []).join("\n");
}
