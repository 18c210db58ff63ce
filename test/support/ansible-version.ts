import { execFileSync } from "node:child_process";
import { cleanEnvironment } from "./action.ts";
import { folderWith } from "./folders.ts";

const banner = execFileSync("ansible-playbook", ["--version"], {
  env: cleanEnvironment(folderWith()),
  encoding: "utf8",
});

/** 19 for ansible-core 2.19. */
export const ansibleMinor = Number(/core 2\.(\d+)/.exec(banner)[1]);
