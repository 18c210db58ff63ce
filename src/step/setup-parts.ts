import { playbookArguments } from "../ansible/arguments.ts";
import { callbackPlugin } from "../ansible/callback-path.ts";
import { requireAnsible } from "../ansible/command.ts";
import { defaults, inheritedEnvironment } from "../ansible/environment.ts";
import { fast } from "../ansible/fast.ts";
import { configuration, inlineInventory } from "../ansible/inline-files.ts";
import { sudo } from "../ansible/sudo.ts";
import { vaultWatch } from "../ansible/vault.ts";
import type { Settings } from "../inputs/settings.ts";
import { galaxy, mitogen, python } from "../install/parts.ts";
import { loginLearner } from "../install/printed-logins.ts";
import type { Command, Environment } from "../process/child.ts";
import { type HelperResult, runHelper } from "../process/helper.ts";
import { TAG_VARIABLE } from "../process/stop.ts";
import type { PrivateFolder } from "../secrets/private-folder.ts";
import type { Addition, Part, RunOptions, SetUp } from "../setup/part.ts";
import { UserConfig } from "../setup/user-config.ts";
import { ssh } from "../ssh/ssh.ts";
import type { StepContext } from "./context.ts";
import { PASSTHROUGH_PARTS } from "./passthrough-parts.ts";

/** Each part sees the environment that those above it have made. */
const PARTS: Record<string, Part> = {
  python,
  requireAnsible,
  configuration,
  defaults,
  fast,
  callbackPlugin,
  mitogen,
  ssh,
  galaxy,
  playbookArguments,
  inlineInventory,
  vaultWatch,
  sudo,
};

const SHOWN_TAIL_BYTES = 256 * 1024;

export interface Surroundings {
  folder: PrivateFolder;
  onTerminal: boolean;
}

/** Each addition joins `additions` at once, so that it is cleaned up even if a later part fails. */
export async function runSetupParts(
  { run: settings, directory }: Settings,
  context: StepContext,
  { folder, onTerminal }: Surroundings,
  additions: Addition[],
): Promise<SetUp> {
  const { frontend, stopper, log } = context;
  const inherited = { ...inheritedEnvironment(process.env), [TAG_VARIABLE]: stopper.tag };
  const config = new UserConfig(inherited, directory, settings.configuration);
  const withEnvironment = (env: Environment): SetUp => ({
    settings,
    directory,
    folder,
    redactor: context.redactor,
    env,
    config,
    assets: frontend.assets,
    colour: log.colour,
    onTerminal,
    attended: onTerminal && frontend.keyboard !== undefined,
    workspace: frontend.workspace,
    temp: frontend.temp,
    say: (line) => log.say(line),
    folded: (title, work) => log.folded(title, work),
    debug: (line) => context.debug(line),
    addSecret: (secret) => context.addSecret(secret),
    sleep: (seconds) => stopper.sleep(seconds).then(() => stopper.throwIfStopped()),
    run: (file, args, options = {}) =>
      runWatched({ file, args, cwd: directory, env: { ...env, ...options.env } }, options, context),
  });
  let setUp = withEnvironment(inherited);
  for (const [name, part] of Object.entries({ ...PARTS, ...(frontend.passthrough && PASSTHROUGH_PARTS) })) {
    const addition = await part(setUp);
    additions.push(addition);
    context.debug(() => `Set-up, ${name}: ${describe(addition)}.`);
    setUp = withEnvironment({ ...setUp.env, ...addition.env });
  }
  return setUp;
}

/** Names only: a value may hold something of the user's. */
function describe({ env = {}, args = [], launch }: Addition): string {
  const flags = args.flatMap((word) => /^--[a-z-]+/.exec(word) ?? []);
  const added = [...Object.keys(env), ...flags, ...(launch ? ["a step before each run"] : [])];
  return added.length > 0 ? `adds ${added.join(", ")}` : "adds nothing";
}

async function runWatched(
  command: Command,
  { shown, outlastsStop }: RunOptions,
  { stopper, log, output, redactor }: StepContext,
): Promise<HelperResult> {
  if (outlastsStop) return stopper.withGrace(() => runHelper(command));
  stopper.throwIfStopped();
  const logStart = log.file.size;
  const learnLogins = loginLearner(redactor);
  const onOutput = (chunk: Buffer): void => {
    learnLogins(chunk);
    void output(chunk);
  };
  const outcome = await stopper.watch(runHelper(command, shown ? { onOutput } : {}));
  stopper.throwIfStopped();
  if (!outcome) return { code: 1, stdout: "", stderr: "" };
  if (!shown) return outcome;
  log.flush();
  return { ...outcome, stdout: log.file.tail(SHOWN_TAIL_BYTES, logStart) };
}
