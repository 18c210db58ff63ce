import { expect, test } from "vitest";
import { readSettings } from "../../src/inputs/read-settings.ts";
import { folderWith } from "../support/folders.ts";

const workspace = folderWith({ "site.yml": "", "test/hosts.ini": "" });
const settingsOf = (inventory) => readSettings({ playbook: "site.yml", inventory }, workspace, false);

test.each([
  ["dev", '"dev"'],
  ["# Both\ndev\nqa-eu.1", /"dev".*"qa-eu.1"/],
])("the bare words of %j are hosts, with a notice that names them", async (inventory, named) => {
  const { run, notices, warnings, problems } = await settingsOf(inventory);
  expect(run.inventory).toEqual([{ name: "inline-inventory.ini", content: `${inventory}\n` }]);
  expect(notices).toEqual([expect.stringMatching(named)]);
  expect([...warnings, ...problems]).toEqual([]);
});

test.each(["test", "dev,", "[web]\ndev", "dev ansible_port=22"])(
  "%j leaves no doubt, and has no notice",
  async (text) => {
    expect(await settingsOf(text)).toMatchObject({ notices: [], problems: [] });
  },
);
