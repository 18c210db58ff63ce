import { randomFrom } from "./random.ts";

const SEED = 2026;

/** All the items under TEST_EVERYTHING=1, as in `npm run test:versions`. Otherwise a seeded sample, in their order. */
export function sampleOf(items, count) {
  if (process.env.TEST_EVERYTHING === "1") return items;
  const random = randomFrom(SEED);
  const chosen = new Set();
  while (chosen.size < Math.min(count, items.length)) chosen.add(random.between(0, items.length - 1));
  return items.filter((_, index) => chosen.has(index));
}
