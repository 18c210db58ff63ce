import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { read, root } from "../support/folders.ts";
import { render } from "../support/markdown.ts";

const topics = readdirSync(join(root, "docs"))
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name}`);
const pages = ["README.md", "SECURITY.md", ...topics];
const htmlOf = Object.fromEntries(pages.map((page) => [page, render(read(root, page))]));

const captures = (page, pattern) => [...htmlOf[page].matchAll(pattern)].map(([, capture]) => capture);
const linksIn = (page) => captures(page, /<(?:a href|img src)="(?!\w+:)([^"]*)"/g);

/** As GitHub makes them from the headings. */
const anchorsIn = (page) =>
  captures(page, /<h\d>(.*?)<\/h\d>/g).map((html) =>
    html
      .replace(/<.*?>|&\w+;|[^\w -]/g, "")
      .replaceAll(" ", "-")
      .toLowerCase(),
  );

test.each(pages)("each relative link and anchor in %s resolves", (page) => {
  const broken = linksIn(page).filter((link) => {
    const [path, anchor] = link.split("#");
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(join(root, target)) || (anchor !== undefined && !anchorsIn(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});

test("the README links to every page", () => {
  expect(linksIn("README.md")).toEqual(expect.arrayContaining(topics));
});
