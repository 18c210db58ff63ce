import { cutMiddle, type LongText } from "../text/cut.ts";
import { plainText } from "../text/plain.ts";
import type { Redactor } from "./redactor.ts";

export const MAX_MESSAGE_LENGTH = 4000;

/** Redacts on both sides of removing terminal codes, since a code can split a secret or be part of one. */
export function cleanText(text: string, redactor: Redactor, as: "text" | "data" = "text"): string {
  const redacted = redactor[as](text);
  const plain = plainText(redacted);
  return plain === redacted ? plain : redactor[as](plain);
}

/** Redacts first and cuts second: a cut secret would no longer be found. */
export function cleanMessage(text: LongText, redactor: Redactor): string {
  const whole =
    typeof text === "string" ? text : `${redactor.fragment(text[0], "end")}\n${redactor.fragment(text[1], "start")}`;
  return cutMiddle(cleanText(whole, redactor).trim(), MAX_MESSAGE_LENGTH);
}
