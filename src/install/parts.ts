// The parts of the set-up that install. Each loads its code only if the step has asked for it.
import type { Part } from "../setup/part.ts";

export const python: Part = async (setUp) => {
  const { ansibleVersion, pythonPackages, mitogen } = setUp.settings;
  if (!ansibleVersion && !pythonPackages && !mitogen) return {};
  const { pythonEnvironment } = await import("./environment.ts");
  return setUp.folded("Install Ansible and Python packages", () => pythonEnvironment(setUp));
};

export const mitogen: Part = async (setUp) =>
  setUp.settings.mitogen ? (await import("./mitogen.ts")).mitogenStrategy(setUp) : {};

export const galaxy: Part = async (setUp) => {
  const { requirements } = setUp.settings;
  if (!requirements) return {};
  const { installRequirements } = await import("./galaxy.ts");
  return setUp.folded("Install the requirements", () => installRequirements(setUp, requirements));
};
