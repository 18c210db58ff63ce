import { listOf } from "../text/words.ts";
import type { Words } from "./view.ts";

/** For where there is no markup. A list is cut after `max` names. */
export function plainWords(words: Words, max: number): string {
  const textOf = (part: Words[number]): string => {
    if (typeof part === "string") return part.replaceAll("`", "");
    return "text" in part ? part.text : listOf("names" in part ? part.names : part.hosts, max);
  };
  return words.map(textOf).join("");
}
