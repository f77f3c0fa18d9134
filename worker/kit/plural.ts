// This is not in message.ts, which the page loads in every language.

/** A number with its English noun: "1 tile", "2 tiles", and with the plural given, "2 guesses". */
export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;
