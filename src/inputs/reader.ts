import type { InputName, RawInputs } from "./names.ts";
import { InputProblem } from "./problem.ts";
import { tidy } from "./tidy.ts";

/** Reads inputs one by one and collects their problems, so that all are reported together. */
export class InputReader {
  readonly raw: RawInputs;
  readonly problems: string[] = [];
  readonly warnings: string[] = [];
  readonly notices: string[] = [];

  constructor(raw: RawInputs) {
    this.raw = raw;
  }

  text(name: InputName): string {
    return tidy(this.raw[name] ?? "");
  }

  /** An empty input, like a mistaken one, gives `fallback`. */
  read<T>(name: InputName, parse: (text: string) => T, fallback: T): T {
    const text = this.text(name);
    return text === "" ? fallback : this.attempt(name, () => parse(text), fallback);
  }

  attempt<T>(name: InputName, parse: () => T, fallback: T): T {
    try {
      return parse();
    } catch (error) {
      return this.#failed(name, error, fallback);
    }
  }

  readAsync<T>(name: InputName, parse: (text: string) => Promise<T>, fallback: T): Promise<T> {
    return this.attemptAsync(name, () => this.read(name, parse, Promise.resolve(fallback)), fallback);
  }

  attemptAsync<T>(name: InputName, parse: () => Promise<T>, fallback: T): Promise<T> {
    return parse().catch((error) => this.#failed(name, error, fallback));
  }

  reject(name: InputName, problem: string): void {
    this.problems.push(`${name}: ${problem}`);
  }

  #failed<T>(name: InputName, error: unknown, fallback: T): T {
    if (!(error instanceof InputProblem)) throw error;
    this.reject(name, error.message);
    return fallback;
  }
}
