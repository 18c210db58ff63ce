const unescaped = (text) =>
  text.replace(/%(0D|0A|3A|2C|25)/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));

function commandIn(line) {
  const [, name, properties = "", message] =
    /^\s*::([^\s:]+)(?: (.*?))?::(.*)$/.exec(line) ?? /##\[([^\s\]]+)(?: (.*?))?\](.*)$/.exec(line) ?? [];
  if (!name) return undefined;
  const pairs = properties
    .split(",")
    .filter(Boolean)
    .map((pair) => pair.split(/=(.*)/, 2).map(unescaped));
  return { name, message: unescaped(message), ...Object.fromEntries(pairs) };
}

/** Reads a step's stdout as GitHub's runner does: which lines act as commands, and which are text. */
export function readAsRunner(stdout) {
  const commands = [];
  const text = [];
  let resumeToken;
  for (const line of stdout.replace(/\n$/, "").split(/\r\n|\r|\n/)) {
    const command = commandIn(line);
    if (resumeToken && command?.name === resumeToken) resumeToken = undefined;
    else if (resumeToken || !command) text.push(line);
    else if (command.name === "stop-commands") resumeToken = command.message;
    else commands.push(command);
  }
  const named = (name) => commands.filter((command) => command.name === name);
  return {
    commands,
    text: text.join("\n"),
    commandsLeftStopped: resumeToken !== undefined,
    masks: named("add-mask").map(({ message }) => message),
    errors: named("error"),
    warnings: named("warning"),
    notices: named("notice"),
  };
}

/** The lines of a log that the viewer shows before any click. Groups do not nest. */
export function unfoldedLines(text) {
  let isOpen = false;
  return text.split("\n").filter((line) => {
    const isMark = /^##\[(end)?group\]/.test(line);
    if (!isMark) return !isOpen;
    if (isOpen === line.startsWith("##[group]")) throw new Error(`${line} is out of turn.`);
    isOpen = !isOpen;
    return isOpen;
  });
}

/** GITHUB_OUTPUT or GITHUB_STATE. */
export function readFileCommands(content) {
  return Object.fromEntries(
    [...content.matchAll(/^(\w+)<<(\S+)\n(.*?)\n\2$/gms)].map(([, name, , value]) => [name, value]),
  );
}
