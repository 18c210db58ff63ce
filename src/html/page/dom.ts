import type { Place } from "../page-data.ts";

export type Content = Node | string | false | undefined;

/** The one way in which the page makes an element. A string is always text. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Content[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  for (const child of children) if (child) element.append(child);
  return element;
}

export function button(label: string, onclick: () => void, className = ""): HTMLButtonElement {
  return make("button", { type: "button", className, onclick }, label);
}

export const linkOf = ({ text, url }: Place): Content =>
  url ? make("a", { href: url, target: "_blank", rel: "noreferrer" }, text) : text;

export function placesOf(places: Place[]): HTMLElement {
  const parts = places.flatMap((place, index) => [index > 0 && ", from ", linkOf(place)]);
  return make("span", { className: "place" }, ...parts);
}

/** Draws `step` items, and more on request, so that no run is too large to open. */
export function paged<T>(items: T[], step: number, draw: (item: T) => HTMLElement, into: HTMLElement): HTMLElement {
  let shown = 0;
  const showMore = (): HTMLElement | undefined => {
    const fresh = items.slice(shown, shown + step).map(draw);
    shown += fresh.length;
    into.append(...fresh);
    more.textContent = `Show more (${(items.length - shown).toLocaleString("en")} left)`;
    more.hidden = shown === items.length;
    return fresh[0];
  };
  const more = button("", () => Object.assign(showMore() ?? more, { tabIndex: -1 }).focus(), "more");
  showMore();
  return more;
}

export const dialog = make("dialog", { ariaLabel: "Hosts" });

export function showDialog(title: string, body: Content[]): void {
  const close = button("Close", () => dialog.close(), "close");
  dialog.replaceChildren(make("header", {}, make("h2", {}, title), close), make("div", {}, ...body));
  if (!dialog.isConnected) document.body.append(dialog);
  if (!dialog.open) dialog.showModal();
  close.focus();
  dialog.scrollTop = 0;
}
