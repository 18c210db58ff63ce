const PAGE = 64;

/** Marks by host number, a byte each. Only pages in use take room, so a task of one host is small in any fleet. */
export class HostMarks {
  readonly #pages = new Map<number, Uint8Array>();

  get(host: number): number {
    return this.#pages.get(Math.floor(host / PAGE))?.[host % PAGE] ?? 0;
  }

  set(host: number, mark: number): void {
    const number = Math.floor(host / PAGE);
    const page = this.#pages.get(number) ?? new Uint8Array(PAGE);
    page[host % PAGE] = mark;
    this.#pages.set(number, page);
  }

  includes(mark: number): boolean {
    return [...this.#pages.values()].some((page) => page.includes(mark));
  }

  /** Visits the hosts that have a mark, in no fixed order. */
  each(visit: (host: number, mark: number) => void): void {
    for (const [number, page] of this.#pages) {
      for (let at = 0; at < PAGE; at++) if (page[at]) visit(number * PAGE + at, page[at] ?? 0);
    }
  }
}
