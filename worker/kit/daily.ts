/** The name of a series of dailies. */
export const SERIES = /^[a-z0-9-]{1,32}$/;

export const dailySeed = (date: string, series = "daily"): string => `${series}-${date}`;

/** The seed and the edition of a game's daily. */
export const dailyOf = (
  game: { dailyEdition?(date: string): number },
  date: string,
  series?: string,
): { seed: string; edition: number } => ({ seed: dailySeed(date, series), edition: game.dailyEdition?.(date) ?? 1 });

/** Is this a real day of the calendar, written as YYYY-MM-DD? */
export function isDate(text: string): boolean {
  if (!/^\d{4}-\d\d-\d\d$/.test(text)) return false;
  const [year, month, day] = text.split("-").map(Number);
  const leap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  const days = [31, leap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1];
  return day >= 1 && day <= days;
}
