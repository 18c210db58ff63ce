import { parseExact } from "../text/json.ts";
import type { AnsibleEvent } from "./events.ts";

/** Splits the plugin's bytes into events. A last line cut off by a kill is dropped; a broken one is a fault. */
export function eventDecoder(onEvent: (event: AnsibleEvent) => void): (chunk: Buffer) => undefined {
  let unfinished = "";
  return (chunk) => {
    // The plugin escapes all but ASCII, so no character can be split between chunks.
    const lines = chunk.toString("latin1").split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    for (const line of lines) onEvent(parse(line));
  };
}

function parse(line: string): AnsibleEvent {
  try {
    const event = line.startsWith('{"event":"stats"') ? parseExact(line) : JSON.parse(line);
    if (typeof event.event === "string") return event;
  } catch {
    // Reported below, without the text: it may hold a secret.
  }
  return { event: "fault", message: "an event could not be read" };
}
