import { randomUUID } from "node:crypto";
import { debug, error, notice, setFailed, setSecret, warning } from "@actions/core";
import type { OutputSink } from "../process/child.ts";
import { stdoutSink } from "../process/stdout.ts";
import type { Annotation } from "../report/annotations.ts";
import { oneLine } from "../text/words.ts";

const ANNOTATE = { error, warning, notice };
const NEWLINE = 0x0a;

/** What the runner turns `::group::` into. Written as text, they need no resuming of its commands. */
export const GROUP_MARKS = { open: (title: string) => `##[group]${title}\n`, close: () => "##[endgroup]\n" };

/** The one owner of stdout in a workflow. Text is printed only while the runner's commands are switched off. */
export class WorkflowLog {
  readonly #write = stdoutSink();
  #resumeToken: string | undefined;
  #atLineStart = true;

  readonly print: OutputSink = (chunk) => {
    if (!this.#resumeToken) {
      this.#resumeToken = randomUUID();
      this.#line(`::stop-commands::${this.#resumeToken}`);
    }
    this.#atLineStart = chunk.at(-1) === NEWLINE;
    return this.#write(chunk);
  };

  mask(secret: string): void {
    this.#resumeCommands();
    setSecret(secret);
  }

  debug(line: string): void {
    this.#resumeCommands();
    debug(line);
  }

  annotate({ level, message, title, file, line }: Annotation): void {
    this.#resumeCommands();
    ANNOTATE[level](message, { title, file, startLine: line });
  }

  succeed(message: string): void {
    this.#resumeCommands();
    // The runner acts on this older form of command anywhere in a line.
    this.#line(oneLine(message).replaceAll("##[", "## ["));
  }

  fail(message: string): void {
    this.#resumeCommands();
    setFailed(message);
  }

  #resumeCommands(): void {
    if (this.#resumeToken) this.#line(`::${this.#resumeToken}::`);
    this.#resumeToken = undefined;
  }

  #line(text: string): void {
    void this.#write(Buffer.from(`${this.#atLineStart ? "" : "\n"}${text}\n`));
    this.#atLineStart = true;
  }
}
