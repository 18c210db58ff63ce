import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";

/** GitHub-flavoured Markdown as HTML, with raw HTML let through so that a test would see it. */
export function render(markdown) {
  return micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });
}

export const tagsIn = (markdown) => new Set([...render(markdown).matchAll(/<([a-z][a-z0-9]*)/g)].map(([, tag]) => tag));

export const HOSTILE =
  "<img src=x> </details> [a](http://e.test) www.e.test @octocat #1 **b** ``` | \\| ` $x$ :tada: ~~s~~ &lt;";
