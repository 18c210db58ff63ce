// Writes the plugin's events/types.py from the TypeScript types. With --check, fails if it is out of date.
// An exported type keeps its name. Any other object is named after its `event`, or after the field that holds it.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { API, SymbolFlags, TypeFlags } from "typescript/sync";
import { root } from "./lib/root.mjs";

const TARGET = "src/callback/playbook_action_lib/events/types.py";
/** Python gets all the types that these files export, or those that are listed, and the types that they hold. */
const SOURCES = {
  "src/record/events.ts": null,
  "src/record/source-event.ts": null,
  "src/record/problems-event.ts": null,
  "src/record/rendering-event.ts": null,
  "src/secrets/vault-feed.ts": ["FeedEntry"],
};
/** TypeScript has one kind of number. All others are whole. */
const FRACTIONS = ["time"];
const PLAIN = { string: "str", boolean: "bool", null: "None", unknown: "object" };

const api = new API({ cwd: root });
const paths = Object.keys(SOURCES).map((path) => join(root, path));
const options = { strict: true, noEmit: true, allowImportingTsExtensions: true, types: [] };
const { checker } = api.createProgram(paths, options).getProject();

const exported = Object.values(SOURCES).flatMap((wanted, index) =>
  checker
    .getExportsOfModule(checker.getSymbolOfSourceFile(paths[index]))
    .filter(({ name, flags }) => flags & SymbolFlags.Type && (wanted?.includes(name) ?? true))
    .map((symbol) => ({ symbol, type: checker.getDeclaredTypeOfSymbol(symbol) }))
    .sort((a, b) => (a.symbol.name < b.symbol.name ? -1 : 1)),
);
/** Each type's name in Python, by the type's id. */
const names = new Map();
/** Python's text by name, each after those that it uses. */
const definitions = new Map();

const capitalized = (text) => text.replace(/(?:^|_)(.)/g, (_, letter) => letter.toUpperCase());
const isObject = (type) =>
  (type.isObjectType() || type.isIntersectionType()) &&
  !checker.isArrayType(type) &&
  !type.isTupleType() &&
  !type.getStringIndexType();

function commentOf(symbol, indent = "") {
  const text = symbol && checker.getDocumentationCommentOfSymbol(symbol);
  return text ? text.split("\n").map((line) => `${indent}# ${line}`.trimEnd()) : [];
}

/** As `BatchEvent` for `{ event: "batch" }`, and `PausePromptEvent` if it also has `kind: "pause"`. */
function eventName(type) {
  const [kind, event] = ["kind", "event"].map((field) => {
    const symbol = type.getProperty(field);
    return symbol && checker.getTypeOfSymbol(symbol).value;
  });
  return event && `${capitalized(kind ?? "")}${capitalized(event)}Event`;
}

/** `place` has the name for an object that has none, and the field that holds it. */
function hint(type, place) {
  if (names.has(type.id)) return names.get(type.id);
  const symbol =
    exported.find((each) => each.type.id === type.id && !type.isIntrinsicType())?.symbol ??
    (type.isClassOrInterface() ? type.getSymbol() : undefined) ??
    (type.getAliasTypeArguments().length === 0 ? type.getAliasSymbol() : undefined);
  if (!symbol && !isObject(type)) return spelledOut(type, place);
  const name = symbol?.name ?? eventName(type) ?? place.name;
  if ([...names.values()].includes(name)) throw new Error(`Two types would be called ${name}. Export one by a name.`);
  names.set(type.id, name);
  const lines = isObject(type) ? classOf(type, name) : [`${name} = ${spelledOut(type, { name: `${name}Item` })}`];
  definitions.set(name, [...commentOf(symbol), ...lines].join("\n"));
  return name;
}

function spelledOut(type, place) {
  const text = checker.typeToString(type);
  const inner = () => checker.getTypeArguments(type).map((each) => hint(each, place));
  if (text === "number") return FRACTIONS.includes(place.field) ? "float" : "int";
  if (PLAIN[text]) return PLAIN[text];
  if (type.isUnionType() || type.isLiteralType()) return unionOf(type, place);
  if (checker.isArrayType(type)) return `list[${inner()[0]}]`;
  if (type.isTupleType()) return `tuple[${inner().join(", ")}]`;
  if (type.isObjectType()) return `dict[str, ${hint(type.getStringIndexType(), place)}]`;
  throw new Error(`${place.name}: Python has no form for ${text}.`);
}

/** Python 3.9 cannot evaluate `A | B`, so this writes `Union[A, B]`. */
function unionOf(type, place) {
  const all = type.isUnionType() ? type.getTypes() : [type];
  const members = all.filter(({ flags }) => !(flags & TypeFlags.Undefined));
  const isBoolean = members.filter((each) => each.isBooleanLiteralType()).length === 2;
  const literals = members
    .filter((each) => each.isLiteralType() && !(isBoolean && each.isBooleanLiteralType()))
    .map(({ value }) => (typeof value === "boolean" ? capitalized(String(value)) : JSON.stringify(value)));
  const parts = [
    ...(literals.length > 0 ? [`Literal[${literals.join(", ")}]`] : []),
    ...(isBoolean ? ["bool"] : []),
    ...members.filter((each) => !each.isLiteralType()).map((each) => hint(each, place)),
  ];
  return parts.length === 1 ? parts[0] : `Union[${parts.join(", ")}]`;
}

/** Python 3.9 has no `NotRequired`, so the optional fields go into a base class. */
function classOf(type, name) {
  const [optional, required] = [true, false].map((isOptional) =>
    type
      .getProperties()
      .filter(({ flags }) => Boolean(flags & SymbolFlags.Optional) === isOptional)
      .flatMap((field) => [
        ...commentOf(field, "    "),
        `    ${field.name}: ${hint(checker.getTypeOfSymbol(field), { name: name + capitalized(field.name), field: field.name })}`,
      ]),
  );
  if (optional.length === 0) return [`class ${name}(TypedDict):`, ...required];
  if (required.length === 0) return [`class ${name}(TypedDict, total=False):`, ...optional];
  definitions.set(`_${name}`, [`class _${name}(TypedDict, total=False):`, ...optional].join("\n"));
  return [`class ${name}(_${name}):`, ...required];
}

for (const { symbol, type } of exported) {
  const written = hint(type, { name: symbol.name });
  if (written !== symbol.name) definitions.set(symbol.name, `${symbol.name} = ${written}`);
}
api.close();

const python = `# Generated by \`npm run types\`. Do not edit it, but these:
${Object.keys(SOURCES)
  .map((path) => `#   ${path}`)
  .join("\n")}
"""What the plugin reads and sends."""

from __future__ import annotations

from typing import Literal, TypedDict, Union

${[...definitions.values()].join("\n\n\n")}
`;

if (!process.argv.includes("--check")) {
  writeFileSync(join(root, TARGET), python);
} else if (readFileSync(join(root, TARGET), "utf8") !== python) {
  console.error(`${TARGET} is out of date. Run \`npm run types\` and commit the result.`);
  process.exitCode = 1;
}
