// The parts of the set-up that install. Each does nothing unless the step has asked for it.
import type { Part } from "../setup/part.ts";
import { pythonEnvironment } from "./environment.ts";
import { installRequirements } from "./galaxy.ts";
import { mitogenStrategy } from "./mitogen.ts";

export const python: Part = (setUp) => {
  const { ansibleVersion, pythonPackages, mitogen } = setUp.settings;
  if (!ansibleVersion && !pythonPackages && !mitogen) return {};
  return setUp.folded("Install Ansible and Python packages", () => pythonEnvironment(setUp));
};

export const mitogen: Part = (setUp) => (setUp.settings.mitogen ? mitogenStrategy(setUp) : {});

export const galaxy: Part = (setUp) => {
  const { requirements } = setUp.settings;
  if (!requirements) return {};
  return setUp.folded("Install the requirements", () => installRequirements(setUp, requirements));
};
