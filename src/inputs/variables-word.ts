// What Ansible makes of the word after -e, which it splits a second time.

const ASSIGNMENT = /^[\w.-]+=/;

/** The `name=value` parts of a word; undefined if Ansible would refuse it, or drop a part of it. */
export function assignmentsIn(word: string): string[] | undefined {
  const parts = [""];
  let quote = "";
  let depth = 0;
  for (let at = 0; at < word.length; at++) {
    const character = word.charAt(at);
    quote = quoteAfter(quote, character, word[at - 1]);
    depth = Math.max(0, depth + (TEMPLATE_MARKS[word.slice(at, at + 2)] ?? 0));
    if (/[ \n]/.test(character) && !quote && depth === 0) parts.push("");
    else parts[parts.length - 1] += character;
  }
  const found = parts.filter(Boolean);
  return !quote && depth === 0 && found.every((part) => ASSIGNMENT.test(part)) ? found : undefined;
}

const TEMPLATE_MARKS: Record<string, number> = { "{{": 1, "{%": 1, "{#": 1, "}}": -1, "%}": -1, "#}": -1 };

function quoteAfter(open: string, character: string, previous: string | undefined): string {
  if (!/['"]/.test(character) || previous === "\\") return open;
  if (open) return open === character ? "" : open;
  return character;
}
