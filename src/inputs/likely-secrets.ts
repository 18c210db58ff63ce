// What the step is handed as ordinary text, though its name says that it is a secret.
import { credentialsIn, isAboutSecret, isSecretUnder, speaksOfSecret } from "../secrets/names.ts";
import { contentOfFile } from "./paths.ts";
import type { RunSettings } from "./settings.ts";
import { parseYaml } from "./yaml.ts";

/** As in `-e` and an INI inventory. */
const ASSIGNMENT = /(?<![\w.-])([\w.-]+)=(?:"([^"]*)"|'([^']*)'|(\S+))/g;
/** Ansible gets neither the action's inputs nor the runner's token, and a shell's folders are no passwords. */
const NOT_THE_USERS = /^(?:INPUT_|ANSIBLE_PLAYBOOK_ACTION_|ACTIONS_RUNTIME_TOKEN$|(?:OLD)?PWD$)/;

export async function likelySecretsIn(
  { extraVars, options, inventory, answers }: RunSettings,
  directory: string,
  env: NodeJS.ProcessEnv,
): Promise<string[]> {
  const texts = [
    ...extraVars.map((each) => (typeof each === "string" ? `@${each}` : "word" in each ? each.word : each.content)),
    ...options.flatMap(({ name, value }) => (name.endsWith("extra-vars") && value) || []),
    ...inventory.flatMap((each) => (typeof each === "string" ? [] : each.content)),
  ];
  const variables = await Promise.all(texts.map((text) => variablesIn(text, directory)));
  const environment = new Map(Object.entries(env).filter(([name]) => !NOT_THE_USERS.test(name)));
  return secretsAmong([...variables, answers, environment]);
}

async function variablesIn(given: string, directory: string): Promise<unknown> {
  let text = given;
  try {
    if (given.startsWith("@")) text = contentOfFile(given.slice(1), directory) ?? "";
    const parsed = await parseYaml(text, "failsafe");
    if (parsed instanceof Map) return parsed;
  } catch {
    // It is no YAML, or Ansible will say what is wrong with it.
  }
  return [...text.matchAll(ASSIGNMENT)].map(([, name, ...value]) => new Map([[name, value.join("")]]));
}

function secretsAmong(variables: unknown[]): string[] {
  // YAML's aliases can repeat a part without end.
  const [seenPlain, seenNamed] = [new Set<unknown>(), new Set<unknown>()];
  /** `under` is the nearest name above that speaks of a secret. */
  const secretsIn = (item: unknown, under: string): string[] => {
    if (typeof item === "string") return under && isSecretUnder(under, item) ? [item] : credentialsIn(item);
    const seen = under ? seenNamed : seenPlain;
    if (!(item instanceof Map || Array.isArray(item)) || seen.has(item)) return [];
    seen.add(item);
    return [...item.entries()].flatMap(([key, value]) => {
      const name = String(key);
      return secretsIn(value, speaksOfSecret(name) ? name : isAboutSecret(name) ? "" : under);
    });
  };
  return secretsIn(variables, "");
}
