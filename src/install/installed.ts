// Asks an environment what it holds.
import { FaultError } from "../result/result.ts";
import type { SetUp } from "../setup/part.ts";

export interface Installed {
  /** Such as 3.12. */
  python: string;
  sitePackages: string;
  /** Versions, by names in lower case and with dashes. */
  packages: Record<string, string>;
  /** Those of which Python would load another version, from further up its path. */
  shadowed: { name: string; version: string; folder: string }[];
}

const PROBE = `
import json, re, sys, sysconfig
from importlib import metadata
site = sysconfig.get_path("purelib")
def found(path):
    all = [each for each in metadata.distributions(path=path) if each.metadata.get("Name")]
    return {re.sub(r"[-_.]+", "-", each.metadata["Name"]).lower(): each for each in reversed(all)}
own, loaded = found([site]), found(sys.path[1:])
print(json.dumps({
    "python": "%d.%d" % sys.version_info[:2],
    "sitePackages": site,
    "packages": {name: each.version for name, each in own.items()},
    "shadowed": [{"name": name, "version": loaded[name].version, "folder": str(loaded[name].locate_file(""))}
        for name, each in own.items() if loaded[name].version != each.version],
}))`;

export async function installedIn(python: string, { run }: SetUp): Promise<Installed> {
  const { code, stdout, stderr } = await run(python, ["-c", PROBE]);
  if (code !== 0) throw new FaultError("setup_error", `${python} could not list its packages.`, stderr.trim());
  return JSON.parse(stdout);
}

/** Only PYTHONPATH comes before the environment's own packages. */
export async function refuseShadowedPackages(python: string, setUp: SetUp): Promise<void> {
  if (!setUp.env.PYTHONPATH) return;
  const { shadowed, packages } = await installedIn(python, setUp);
  const others = shadowed.map(({ name, version, folder }) => `${name} ${version} in ${folder}, not ${packages[name]}`);
  if (others.length > 0)
    throw new FaultError(
      "setup_error",
      `PYTHONPATH would make Python load other versions than the step installed: ${others.join("; ")}. Take those folders out of PYTHONPATH for this step.`,
    );
}
