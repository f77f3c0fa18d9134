import { parametersOf, pick, withQuery } from "../../../shell/puzzle-ref.ts";

const MAX_SEED_LENGTH = 64;

/** The parameters that decide the cards. */
export const DEAL_PARAMETERS = ["seed", "edition", "bombs"];

/** Those that decide the table. The dealer's view keeps them, for the way back. */
export const TABLE_PARAMETERS = ["seat", "landlord", "bot"];

/** The cards are the same from every seat, and against any bots. */
export const identifyDeal = (deal: { seed: string | null; edition: number; options: { bombs: number } }): unknown => [
  deal.seed,
  deal.edition,
  deal.options.bombs,
];

export const dealerLink = (link: string): string =>
  withQuery("/doudizhu/deal", pick(parametersOf(link), [...DEAL_PARAMETERS, ...TABLE_PARAMETERS]));

/** The table for the cards of any link, with some options changed. */
export const tableLink = (link: string, changes: Readonly<Record<string, number | string>> = {}): string =>
  withQuery("/doudizhu", { ...Object.fromEntries(parametersOf(link)), ...changes });

/** The deal after one that all passed. Its seed ends in one more "+", so that friends get the same cards again. */
export function redealLink(link: string): string {
  const seed = `${parametersOf(link).get("seed")}+`;
  return tableLink(link, { seed: [...seed].slice(-MAX_SEED_LENGTH).join("") });
}
