import { parametersOf, pick, withQuery } from "../../../shell/links.ts";

/** The parameters that decide the cards. */
export const DEAL_PARAMETERS = ["seed", "edition", "bombs"];

export const dealerLink = (link: string): string =>
  withQuery("/doudizhu/deal", pick(parametersOf(link), DEAL_PARAMETERS));

/** The table for the cards of any link, with some options changed. */
export const tableLink = (link: string, changes: Readonly<Record<string, number>> = {}): string =>
  withQuery("/doudizhu", { ...Object.fromEntries(parametersOf(link)), ...changes });
