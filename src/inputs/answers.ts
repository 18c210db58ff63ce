import { InputProblem, shown } from "./problem.ts";
import { parseYaml } from "./yaml.ts";

/** A terminal's line holds 4,096 bytes on Linux and 1,024 on macOS, with its line end. */
const MAX_ANSWER_BYTES = process.platform === "darwin" ? 1023 : 4095;

export async function readAnswers(text: string): Promise<Map<string, string>> {
  // The failsafe schema keeps 007 and no as typed.
  const parsed = await parseYaml(text, "failsafe");
  if (parsed === null) return new Map();
  if (!(parsed instanceof Map)) {
    throw new InputProblem("it is not a mapping. Write one `variable or task name: answer` on each line.");
  }
  return new Map([...parsed].map(([name, answer]) => [String(name), checked(String(name), answer ?? "")]));
}

function checked(name: string, answer: unknown): string {
  const problem = (what: string): InputProblem => new InputProblem(`the answer for ${shown(name)} ${what}`);
  if (typeof answer !== "string") throw problem("is a list or a mapping. Quote it to give it as text.");
  if (/\p{Cc}/u.test(answer)) {
    throw problem(
      "holds a line break or another control character, which a terminal would act on. Use extra_vars for it.",
    );
  }
  if (Buffer.byteLength(answer) > MAX_ANSWER_BYTES) {
    throw problem(`is too long: a terminal takes ${MAX_ANSWER_BYTES} bytes. Use extra_vars for it.`);
  }
  return answer;
}
