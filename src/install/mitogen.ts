import { FaultError } from "../result/result.ts";
import type { Addition, SetUp } from "../setup/part.ts";
import { userSearchPath } from "../setup/search-paths.ts";
import { presentAnsible } from "./present-ansible.ts";

export async function mitogenStrategy(setUp: SetUp): Promise<Addition> {
  const { mitogenStrategies, version } = (await presentAnsible(setUp)) ?? {};
  if (!mitogenStrategies) {
    throw new FaultError(
      "setup_error",
      `No Mitogen was found that fits ansible-core ${version}. Name one in python_packages, or turn mitogen off.`,
    );
  }
  const own = setUp.config.get("strategy", "ANSIBLE_STRATEGY");
  setUp.say(`mitogen: strategy ${own ? "is left as you set it" : "= mitogen_linear"}`);
  const path = `${await userSearchPath(setUp, "ANSIBLE_STRATEGY_PLUGINS")}:${mitogenStrategies}`;
  return { env: { ANSIBLE_STRATEGY_PLUGINS: path, ...(!own && { ANSIBLE_STRATEGY: "mitogen_linear" }) } };
}
