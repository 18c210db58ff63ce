import { startDelayProxy } from "../support/delay-proxy.ts";
import { folderWith } from "../support/folders.ts";
import { makeKey, startSshd } from "../support/sshd.ts";

/** Four SSH hosts at a 40 ms round trip, with the action's inputs and plain Ansible's arguments for them. */
export async function startDistantHosts() {
  const key = makeKey();
  const server = await startSshd([key]);
  // A port for each host, or they would share one connection.
  const proxies = await Promise.all([0, 1, 2, 3].map(() => startDelayProxy(server.port, 40)));
  const through = (line) => proxies.map(({ port }, index) => line(`web${index}`).replace(server.port, port));
  const knownHosts = through(() => server.knownHosts).join("\n");
  return {
    home: server.home,
    inventory: through((name) => server.hostLine(name)).join(""),
    inputs: { key: key.private, known_hosts: knownHosts },
    args: [
      "--private-key",
      key.path,
      `--ssh-common-args=-o UserKnownHostsFile=${folderWith({ knownHosts })}/knownHosts`,
    ],
    stop() {
      for (const each of [server, ...proxies]) each.stop();
    },
  };
}
