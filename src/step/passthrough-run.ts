import { Relay } from "../log/relay.ts";
import type { Child, OutputSink } from "../process/child.ts";
import type { StepContext } from "./context.ts";
import type { Passthrough } from "./frontend.ts";

/** Starts the one run that the caller sees. `start` gets a sink for each of the caller's streams. */
export function startPassedThrough(
  { streams, onExit }: Passthrough,
  { redactor, log, stopper }: StepContext,
  start: (sinks: OutputSink[]) => Child,
): Child {
  // Each stream is redacted by itself, or the other's bytes could split a secret.
  const relays = streams.map(
    (stream) =>
      new Relay(redactor, (data) => {
        void log.write(data);
        return stream(data);
      }),
  );
  const child = start(
    relays.map((relay) => (chunk) => {
      stopper.noteActivity();
      const ready = relay.write(chunk);
      return ready && stopper.waitFor(ready);
    }),
  );
  const exit = child.exit.then((ending) => {
    for (const relay of relays) relay.flush();
    onExit(ending.code);
    return ending;
  });
  return { ...child, exit };
}
