export const LEVELS = ["easy", "medium", "hard"] as const;
export type Level = (typeof LEVELS)[number];

/** Edition 1's dailies repeat within weeks, so later ones are of edition 2. */
export const dailyEdition = (date: string): number => (date < "2027-01-15" ? 1 : 2);
