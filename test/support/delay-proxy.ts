import { connect, createServer } from "node:net";

/** Forwards a loopback port to another, with each direction held back for half of the round trip. */
export async function startDelayProxy(port, roundTripMs) {
  const relay = (from, to) => {
    from.setNoDelay(true);
    from.on("data", (chunk) => setTimeout(() => to.write(chunk), roundTripMs / 2));
    from.on("close", () => setTimeout(() => to.end(), roundTripMs / 2));
    from.on("error", () => {});
  };
  const server = createServer((client) => {
    const host = connect(port, "127.0.0.1");
    relay(client, host);
    relay(host, client);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return { port: server.address().port, stop: () => server.close() };
}
