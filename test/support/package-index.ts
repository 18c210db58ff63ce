import { execFileSync } from "node:child_process";
import { createReadStream, readdirSync, statSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { basename, join } from "node:path";
import { which } from "../../src/process/which.ts";
import { folderWith, root } from "./folders.ts";

export const uv = which("uv", process.env.PATH);
/** The argument of `packWheels` for a wheel of the real uv. */
export const UV_WHEEL = `uv=0.9.0=={data}/scripts/uv=${uv}`;

export function packWheels(python, ...packages) {
  const folder = folderWith();
  execFileSync(python, [join(root, "test/support/pack_wheels.py"), folder, ...packages], { cwd: folder });
  return readdirSync(folder).map((name) => join(folder, name));
}

/** A PATH with the system's tools and these programs, and no other Python, Ansible or uv. */
export function pathWith(programs) {
  const folder = folderWith();
  const tools = [
    "sh",
    "cat",
    "mkdir",
    "mkfifo",
    "rm",
    "chmod",
    "sleep",
    "env",
    "uname",
    "sudo",
    "ps",
    "grep",
    "echo",
    "id",
    "unshare",
    "mount",
    "setpriv",
  ];
  const all = { ...Object.fromEntries(tools.map((name) => [name, which(name, "/usr/bin:/bin")])), ...programs };
  for (const [name, path] of Object.entries(all)) if (path) symlinkSync(path, join(folder, name));
  return folder;
}

/** A package index on loopback. `intercept` may answer a request first, by returning true. */
export async function startIndex(wheels, { password, intercept = () => false } = {}) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push({ path: request.url, client: request.headers["user-agent"].split("/")[0] });
    if (intercept(request, response)) return;
    if (password && request.headers.authorization !== `Basic ${btoa(`user:${password}`)}`)
      return void response.writeHead(401).end();
    const name = /^\/simple\/([^/]+)/.exec(request.url)?.[1].replaceAll("-", "_");
    const links = wheels.map((path) => basename(path)).filter((file) => file.startsWith(`${name}-`));
    const wheel = wheels.find((path) => request.url === `/${basename(path)}`);
    if (wheel) createReadStream(wheel).pipe(response.writeHead(200, { "content-length": statSync(wheel).size }));
    else if (links.length === 0) response.writeHead(404).end();
    else
      response
        .writeHead(200, { "content-type": "text/html" })
        .end(links.map((file) => `<a href="/${file}">${file}</a>`).join(""));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const url = `http://${password ? `user:${password}@` : ""}127.0.0.1:${server.address().port}/simple`;
  return { url, requests, stop: () => server.close().closeAllConnections() };
}
