// The parts of the set-up that install. Each loads its code only if the step has asked for it.
import type { Part } from "../setup/part.ts";

export const python: Part = async (setUp) => {
  const { ansibleVersion, pythonPackages, mitogen } = setUp.settings;
  return ansibleVersion || pythonPackages || mitogen ? (await import("./environment.ts")).pythonEnvironment(setUp) : {};
};

export const mitogen: Part = async (setUp) =>
  setUp.settings.mitogen ? (await import("./mitogen.ts")).mitogenStrategy(setUp) : {};

export const galaxy: Part = async (setUp) => {
  const { requirements } = setUp.settings;
  return requirements ? (await import("./galaxy.ts")).installRequirements(setUp, requirements) : {};
};
