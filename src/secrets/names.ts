// Secrets that nobody has listed, and that only their name gives away. docs/security.md states these rules.
import { isCommonWord, isConfigWord, wordsOf } from "./common-words.ts";
import type { Range } from "./ranges.ts";

/** Matches a name's words, joined by spaces. */
const SECRET_WORD =
  /(?<!\bno)(?:pass(?:word|wd|phrase)|secret|token|apikey|psk|webhook)s?\b| pat$|\b(?:(?<!(?:proxy|gi|grpc|memcached) )pass|pwd?|credentials?|authorization|(?:require|store|key|ssh|db)pass|(?:root|bind)pw|masterauth|(?:api|access|app|auth|encryption|license|master|private|secret|shared|signing) key)\b/g;
/** A name that ends so says where a secret is kept, or whose it is. */
const ABOUT_A_SECRET =
  /^(?:max|min) |\b(?:backend|file|path|dir|name|(?<!webhook )url|uri|id|arn|ref|user|username|host|port|type|method|algorithm|encryption|format|length|ttl|timeout|command|helper)$/;
const SWITCH = /^(?:|\d{1,3}|yes|no|on|off|true|false|none|null|always|never|on_create|continue|abort)$/i;
/** A path, a variable, an encrypted text, or a sign that the value follows. */
const STAND_IN =
  /^(?:(?:~|\.\.?|\/[a-z]{3,10}|\/Users)\/[\w./@-]*|\$[A-Z_]+|\$\{[\w.]+\}|\{\{.*\}\}|\$ANSIBLE_VAULT;.*|(?:!vault )?[|>][-+]?|[[{*\]}]+)$/s;
const MAY_BE_NAMED = /pass|secret|token|key|psk|pw|cred|auth|webhook|pat\b|:\/\//i;
const NAME = /(?<![\w./-])-{0,2}([A-Za-z_][\w.-]{1,100})(["'\]]* *(?:=>?|:|>) *|["'], *(?=["'])|[ \t]+)/g;
/** A name and its value as two settings: XML's attributes, or two lines of Kubernetes' `env`. */
const NAME_SETTING = /\b(?:name|key)["']? *[=:] *["']?([\w.-]+)/;
const VALUE_SETTING = /\bvalue["']? *[=:] *(?:"([^"]+)"|'([^']+)'|(\S+))/d;
/** In nsswitch.conf, `passwd` is followed by these. */
const ACCOUNT_SOURCES = /^(?:files|compat|sss)\b[a-z ]*$/;
const QUOTED = /^(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')(?=[\s,;)}\]]|$)/;
/** Of a directive, such as `requirepass x` or a router's `secret 5 x`. Prose has more words. */
const ONE_WORD = /^(?:\d )?\S+\s*$/;
const LOGIN = /(https?)?:\/\/([^\s/@:[]{0,500})(?::(?!\d{1,5}[/"',])(\S{0,500}?))?@(?![^\s/]{0,100}@)/dg;
/** A shorter user's name in a URL is not taken for a token. */
const MIN_TOKEN_LENGTH = 16;
/** Of a value's characters, so that a long line with many names takes no quadratic time. */
const MAX_JUDGED = 1000;

function wordsIn(name: string): string {
  return wordsOf(name.replace(/(?<=[a-z])(?=[A-Z])|\d+/g, " ")).join(" ");
}

export const speaksOfSecret = (name: string): boolean => wordsIn(name).search(SECRET_WORD) >= 0 && !isAboutSecret(name);

export const isAboutSecret = (name: string): boolean => ABOUT_A_SECRET.test(wordsIn(name));

/** For a name that speaks of a secret. `db_password` holds one even if it is `admin`, and `password_policy` does not. */
export function isSecretUnder(name: string, value: string): boolean {
  if (SWITCH.test(value) || STAND_IN.test(value) || ACCOUNT_SOURCES.test(value)) return false;
  const words = wordsOf(value);
  const namesItLast = wordsIn(name).replace(SECRET_WORD, "\0").endsWith("\0");
  return namesItLast || !words.every((word) => isCommonWord(word) || isConfigWord(word));
}

/** Where a line of any format sets such values, or has a URL with a login. */
export function namedSecretsIn(line: string): Range[] {
  if (!MAY_BE_NAMED.test(line)) return [];
  const settings = [...line.matchAll(NAME)].flatMap(({ 0: whole, 1: name = "", 2: sign = "", index }): Range[] => {
    if (!speaksOfSecret(name)) return [];
    const start = index + whole.length;
    const rest = line.slice(start, start + MAX_JUDGED);
    const [quoted] = QUOTED.exec(rest) ?? [];
    const value = quoted?.slice(1, -1) ?? rest.replace(/<\/[\w.:-]+>\s*$|[,;]?\s*$/, "");
    const isProse = !quoted && sign.trim() === "" && (!ONE_WORD.test(rest) || isProseWord(value, line));
    const from = quoted ? start + 1 : start;
    const to = !quoted && rest.length === MAX_JUDGED ? line.length : from + value.length;
    return !isProse && isSecretUnder(name, value) ? [[from, to]] : [];
  });
  return [...settings, ...loginsIn(line)];
}

/** Where a line has the `value` that goes with a `name` on it, or on the line before. */
export function pairedSecretIn(line: string, previous: string): Range[] {
  const [, name = ""] = NAME_SETTING.exec(line) ?? NAME_SETTING.exec(previous) ?? [];
  const range = speaksOfSecret(name) && VALUE_SETTING.exec(line)?.indices?.findLast(Boolean);
  return range && isSecretUnder(name, line.slice(...range)) ? [range] : [];
}

/** As the last word of a comment or a sentence is. */
function isProseWord(value: string, line: string): boolean {
  return line.trim().split(/\s+/).length > 2 && wordsOf(value).every(isCommonWord);
}

function loginsIn(text: string): Range[] {
  return [...text.matchAll(LOGIN)].flatMap(({ 1: isWeb, 2: user = "", 3: password = "", indices = [] }) => {
    const [, , ofUser, ofPassword] = indices;
    const secrets = [isWeb && user.length >= MIN_TOKEN_LENGTH && ofUser, password !== "" && ofPassword];
    return secrets.flatMap((range) => (range && !text.startsWith("${", range[0]) ? [range] : []));
  });
}

/** The passwords and tokens in the URLs of a text: as written, and decoded. */
export function credentialsIn(text: string): string[] {
  const decoded = (secret: string): string =>
    secret.replace(/(?:%[\da-f]{2})+/gi, (codes) => Buffer.from(codes.replaceAll("%", ""), "hex").toString());
  return loginsIn(text)
    .map((range) => text.slice(...range))
    .flatMap((secret) => [secret, decoded(secret)]);
}
