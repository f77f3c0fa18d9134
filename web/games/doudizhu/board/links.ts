import { parametersOf, withQuery } from "../../../shell/puzzle-ref.ts";

const MAX_SEED_LENGTH = 64;

/** The cards are the same from every seat, and against any bots. */
export const identifyDeal = (deal: { seed: string | null; edition: number; options: { bombs: number } }): unknown => [
  deal.seed,
  deal.edition,
  deal.options.bombs,
];

/** The table for the cards of any link, with some options changed. */
export const tableLink = (link: string, changes: Readonly<Record<string, number | string>> = {}): string =>
  withQuery("/doudizhu", { ...Object.fromEntries(parametersOf(link)), ...changes });

/** The deal after one that all passed. Its seed ends in one more "+", so that friends get the same cards again. */
export function redealLink(link: string): string {
  const seed = `${parametersOf(link).get("seed")}+`;
  return tableLink(link, { seed: [...seed].slice(-MAX_SEED_LENGTH).join("") });
}
