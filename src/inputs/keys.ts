import { contentOfFile } from "./paths.ts";
import { InputProblem } from "./problem.ts";
import { entriesOf } from "./tidy.ts";

const PRIVATE_KEY = /-----BEGIN ((?:[A-Z0-9]+ )*PRIVATE KEY)-----((?:(?!-----).)*)-----END \1-----/gs;
const CERTIFICATE = /\b(?:ssh|ecdsa|sk)-[\w-]+-cert-v01@openssh\.com +AAAA[A-Za-z0-9+/=]+/g;
const PEM_HEADER = /(?:Proc-Type|DEK-Info): *\S+/g;
const PUBLIC_KEY = /^(?:ssh|ecdsa|sk)-\S+ AAAA|BEGIN [A-Z0-9 ]*PUBLIC KEY/m;

/** The keys' text, from the input or the files it names, with each literal `\n` turned into a line break. */
export function keyText(text: string, directory: string): string {
  const files = text.includes("-----") ? [] : entriesOf(text).map((line) => contentOfFile(line, directory));
  const content = files.length > 0 && !files.includes(undefined) ? files.join("\n") : text;
  return content.replace(/\\+[rn]/g, "\n");
}

/** Pasted with the keys, or in a `-cert.pub` file beside one. */
export function readCertificates(text: string, directory: string): string[] {
  const beside = text.includes("-----")
    ? []
    : entriesOf(text).map((line) => contentOfFile(`${line}-cert.pub`, directory));
  return [keyText(text, directory), ...beside].join("\n").match(CERTIFICATE) ?? [];
}

/** Each key in the one layout that OpenSSH accepts. No message quotes the input. */
export function readKeys(text: string, directory: string): string[] {
  const content = keyText(text, directory);
  const keys = [...content.matchAll(PRIVATE_KEY)].map(([, label = "", body = ""]) => laidOut(label, body));
  if (/PRIVATE KEY-/.test(content.replace(PRIVATE_KEY, ""))) {
    throw new InputProblem("a private key is cut short. Copy all of it, with its BEGIN and END lines.");
  }
  if (keys.length > 0) return keys;
  if (PUBLIC_KEY.test(content))
    throw new InputProblem("this is a public key. Give the private one, the file without .pub.");
  if (content.startsWith("PuTTY")) throw new InputProblem("this is a PuTTY key. Export it in OpenSSH's format.");
  throw new InputProblem(
    "it is neither a private key, with its BEGIN and END lines, nor the path of an existing file.",
  );
}

function laidOut(label: string, body: string): string {
  const headers = body.match(PEM_HEADER) ?? [];
  const base64 = body.replace(PEM_HEADER, "").replace(/\s/g, "");
  if (!/^[A-Za-z0-9+/]+=*$/.test(base64) || base64.length % 4 !== 0) {
    throw new InputProblem("a private key is damaged or cut short. Copy it again, whole.");
  }
  const lines = base64.match(label.startsWith("OPENSSH") ? /.{1,70}/g : /.{1,64}/g) ?? [];
  const head = headers.length > 0 ? [...headers, ""] : [];
  return [`-----BEGIN ${label}-----`, ...head, ...lines, `-----END ${label}-----`, ""].join("\n");
}
