import { groupBy } from "../result/grouping.ts";
import { splitTaskName } from "../text/task-name.ts";
import { listOf, plural } from "../text/words.ts";
import { APPROVED } from "../view/task-entries.ts";
import type { Entry, Excerpt, Section, Table } from "../view/view.ts";
import { blocks, code, folded, table } from "./markdown.ts";
import { leftOut, type MarkdownWriter } from "./markdown-writer.ts";

const MAX_UNFOLDED_TASKS = 10;
const MAX_UNFOLDED_FILES = 20;

export function sectionText(section: Section, usual: MarkdownWriter): string {
  const writer = section.isPublic ? usual.withOutput() : usual;
  const { title, intro = [], outro, isFolded, isOutput, topic } = section;
  if ((isOutput && !writer.showOutput) || (topic === "extra" && writer.detail.extras === 0)) return "";
  const body = blocks(
    ...intro.map((words) => writer.words(words, Math.max(writer.detail.hostNames, 10))),
    section.table && tableText(section.table, writer),
    entriesText(section, writer),
    outro,
  );
  return isFolded ? folded(title, body) : blocks(title && `### ${title}`, body);
}

function tableText({ header, rows, noun }: Table, writer: MarkdownWriter): string {
  if (rows.length === 0 || writer.detail.extras === 0) return "";
  const shown = rows.slice(0, writer.detail.planTasks).map((row) => row.map((cell) => writer.words(cell)));
  const body = blocks(table(header, shown), leftOut(rows.length - shown.length, noun));
  return rows.length > MAX_UNFOLDED_FILES ? folded(plural(rows.length, noun), body) : body;
}

function entriesText({ topic, entries, isFolded, isOutput, byRole }: Section, writer: MarkdownWriter): string {
  const { extras, failures, planTasks } = writer.detail;
  const isExtra = (isFolded && topic !== "rendered") || topic === "affected";
  const max = isExtra ? extras : ["failure", "trouble"].includes(topic) ? failures : planTasks;
  if (byRole) return roleBlocks(entries, writer);
  if (!isOutput && !["failure", "handled", "rescued"].includes(topic))
    return writer.some(entries, max, entries[0]?.task ? "task" : "item", (entry) => listItem(entry, writer), "\n");
  const messagesPerTask = Math.max(1, Math.floor(max / entries.length));
  return writer.some(entries, max, isOutput ? "item" : "task", (entry) => messageBlock(entry, messagesPerTask, writer));
}

function messageBlock(
  { task, verb, hosts, excerpts = [], places = [] }: Entry,
  max: number,
  writer: MarkdownWriter,
): string {
  const message = (each: Excerpt): string =>
    blocks(each.hosts.length > 0 && `${writer.hosts(each.hosts)}:`, writer.output(each.text));
  return blocks(
    task && `${writer.task(task)} **${verb}** ${writer.hosts(hosts)}`,
    writer.showOutput && writer.some(excerpts, max, "message", message),
    places.length > 0 &&
      `At ${listOf(
        places.map((place) => writer.place(place)),
        writer.detail.hostNames,
      )}`,
  );
}

function listItem(
  { task, subject = [], hosts, remarks = [], excerpts = [], places = [] }: Entry,
  writer: MarkdownWriter,
): string {
  const at = places.map((place) => `${writer.place(place)}: `).join("");
  const line = `- ${at}${task ? writer.task(task) : writer.words(subject)}${hosts.length > 0 ? ` on ${writer.hosts(hosts)}` : ""}`;
  const said = remarks.map((words) => writer.words(words));
  if (!task) return [line, ...said].join("\n  - ");
  const { perTask } = writer.detail;
  const visible = excerpts.filter(({ diff }) => perTask > 0 && (writer.showOutput || diff?.path));
  // What was approved does not count as one of them, and is never parted from what follows it.
  const last = visible.filter(({ caption }) => caption !== APPROVED)[perTask - 1];
  const max = last ? visible.indexOf(last) + 1 : 2 * perTask;
  const body = blocks(
    ...said,
    writer.some(visible, max, visible[0]?.diff ? "diff" : "variant", (each) => excerptText(each, writer)),
  );
  return `${line}${body && `\n\n${body.replace(/^(?=.)/gm, "  ")}\n`}`;
}

function excerptText({ caption, hosts, text, diff }: Excerpt, writer: MarkdownWriter): string {
  const on = hosts.length > 0 ? `on ${writer.hosts(hosts)}` : "";
  const label = caption && on ? caption.replace(/:$/, () => ` ${on}:`) : caption;
  if (!diff) return blocks(label || (on && `${on}:`), writer.output(text));
  const isLabelled = writer.showOutput && label !== "";
  const heading = [diff.path && code(diff.path), !isLabelled && on].filter(Boolean).join(" ");
  if (diff.attributes) return blocks(isLabelled && label, `${heading}: ${code(diff.attributes)}`);
  if (!writer.showOutput) return `${heading} ${diff.size}`.trim();
  return blocks(label, heading, writer.output(text, "diff"), diff.remark && `_${diff.remark}_`);
}

function roleBlocks(entries: Entry[], writer: MarkdownWriter): string {
  const roleOf = ({ task }: Entry): string => splitTaskName(task?.name ?? "").role;
  const shown = entries.slice(0, writer.detail.planTasks);
  const roles = groupBy(shown, roleOf);
  const role = (group: [Entry, ...Entry[]]): string => {
    const [name, body] = [roleOf(group[0]), group.map((entry) => listItem(entry, writer)).join("\n")];
    // A role has only harmless characters.
    const label = `${name ? `Role <code>${name}</code>` : "The playbook's own"}: ${plural(group.length, "task")}`;
    if (entries.length > MAX_UNFOLDED_TASKS) return folded(label, body);
    return roles.length > 1 || name ? blocks(`#### ${label}`, body) : body;
  };
  return blocks(...roles.map(role), leftOut(entries.length - shown.length, "task"));
}
