// Builds dist/. With --check, builds elsewhere and fails if the committed dist/ differs.
import { chmodSync, cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { root } from "./lib/root.mjs";

/** Loaded only by the runs that need them. Files of their own keep Node from even parsing them at start-up. */
const LAZY_PACKAGES = [
  "@actions/exec",
  "@octokit/core",
  "@octokit/plugin-paginate-rest",
  "node-pty",
  "tinyglobby",
  "yaml",
];
const PTY_PLATFORMS = ["linux-x64", "linux-arm64", "darwin-x64", "darwin-arm64"];

const vendorName = (name) => name.replace("@", "").replace("/", "-");

const splitting = {
  name: "splitting",
  setup(bundler) {
    bundler.onResolve({ filter: /.*/ }, ({ path, kind, importer, resolveDir }) => {
      if (kind === "dynamic-import" && LAZY_PACKAGES.includes(path)) {
        return { path: `./vendor/${vendorName(path)}.js`, external: true };
      }
      // @actions/core would bring in an HTTP client and more, for functions that the action never calls.
      const isUnused = importer.includes("@actions/core") && /^\.\/(oidc-utils|platform|summary)\.js$/.test(path);
      return isUnused ? { path: join(resolveDir, path), sideEffects: false } : undefined;
    });
  },
};

async function bundle(dist) {
  const shared = {
    absWorkingDir: root,
    bundle: true,
    platform: "node",
    target: "node20",
    format: "cjs",
    supported: { "dynamic-import": false },
    loader: { ".sh": "text" },
    legalComments: "none",
    metafile: true,
    logLevel: "error",
  };
  const own = await build({
    ...shared,
    entryPoints: [
      "src/main.ts",
      "src/post.ts",
      "src/cli.ts",
      "src/process/keeper.ts",
      "src/process/with-environment.ts",
    ],
    entryNames: "[name]",
    outdir: dist,
    plugins: [splitting],
  });
  const vendor = await build({
    ...shared,
    entryPoints: Object.fromEntries(LAZY_PACKAGES.map((name) => [vendorName(name), name])),
    outdir: join(dist, "vendor"),
    external: ["./windowsTerminal"],
    alias: { tinyglobby: "./node_modules/tinyglobby/dist/index.cjs" },
  });
  const cacheClient = await build({
    ...shared,
    entryPoints: ["src/install/cache-client.ts"],
    outdir: join(dist, "vendor"),
    minify: true,
    // The library tells its errors apart by the names of their classes.
    keepNames: true,
    lineLimit: 500,
    // Azure's client asks where its module is.
    define: { "import.meta.url": "bundleUrl" },
    banner: { js: 'const bundleUrl = require("node:url").pathToFileURL(module.filename).href;' },
  });
  await build({
    absWorkingDir: root,
    entryPoints: ["src/html/page/page.ts", "src/html/page/page.css"],
    outdir: join(dist, "page"),
    bundle: true,
    minify: true,
    lineLimit: 120,
    target: "es2022",
    logLevel: "error",
  });
  for (const platform of PTY_PLATFORMS) {
    const folder = join("prebuilds", platform);
    cpSync(join(root, "node_modules/node-pty", folder), join(dist, "vendor", folder), { recursive: true });
    if (platform.startsWith("darwin")) chmodSync(join(dist, "vendor", folder, "spawn-helper"), 0o755);
  }
  cpSync(join(root, "src/callback"), join(dist, "callback"), {
    recursive: true,
    filter: (path) => !path.includes("__pycache__"),
  });
  writeFileSync(join(dist, "package.json"), '{ "type": "commonjs" }\n');
  writeFileSync(join(dist, "licenses.txt"), licences([own, vendor, cacheClient]));
  chmodSync(join(dist, "cli.js"), 0o755);
}

function licences(builds) {
  const inputs = builds.flatMap(({ metafile }) =>
    Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs)),
  );
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  return [...folders]
    .sort()
    .map((folder) => {
      const { name, version, license } = JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));
      const file = readdirSync(join(root, folder)).find((entry) => /^(?:licen[cs]e|copyright)/i.test(entry));
      if (!file) return `${name} ${version} (${license})\n\nIts package has no licence file.\n`;
      return `${name} ${version} (${license})\n\n${readFileSync(join(root, folder, file), "utf8")
        .replaceAll("\r", "")
        .trim()}\n`;
    })
    .join(`\n${"-".repeat(80)}\n\n`);
}

function fingerprints(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());
  const describe = (path) => `${statSync(path).mode & 0o100} ${readFileSync(path, "latin1")}`;
  return new Map(files.map((name) => [name, describe(join(folder, name))]));
}

async function check(dist) {
  const fresh = mkdtempSync(join(tmpdir(), "dist-check-"));
  try {
    await bundle(fresh);
    const [built, committed] = [fingerprints(fresh), fingerprints(dist)];
    const stale = [...new Set([...built.keys(), ...committed.keys()])].filter(
      (name) => built.get(name) !== committed.get(name),
    );
    if (stale.length === 0) return;
    console.error(`dist/ is stale: ${stale.join(", ")}. Run \`npm run bundle\` and commit the result.`);
    process.exitCode = 1;
  } finally {
    rmSync(fresh, { recursive: true });
  }
}

const dist = join(root, "dist");
if (process.argv.includes("--check")) {
  await check(dist);
} else {
  rmSync(dist, { recursive: true, force: true });
  await bundle(dist);
}
