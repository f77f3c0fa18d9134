// Links from a deal to the other ways of seeing or playing its cards.

import { parametersOf, pick, withQuery } from "../../../shell/puzzle-ref.ts";

/** The parameters that decide the cards. */
export const DEAL_PARAMETERS = ["seed", "edition", "bombs"];

/** The options that a match takes too. */
export const HOUSE_RULES = ["bidding", "doubling"];

/** The parameters that decide the table. The dealer's view keeps them, for the way back. */
export const TABLE_PARAMETERS = ["seat", "landlord", ...HOUSE_RULES, "first", "bot"];

export const dealerLink = (link: string): string =>
  withQuery("/doudizhu/deal", pick(parametersOf(link), [...DEAL_PARAMETERS, ...TABLE_PARAMETERS]));

/** The table with no bidding, so without the options that say how to bid. */
export const landlordLink = (link: string, landlord: number): string =>
  withQuery("/doudizhu", { ...pick(parametersOf(link), [...DEAL_PARAMETERS, "seat", "doubling", "bot"]), landlord });
