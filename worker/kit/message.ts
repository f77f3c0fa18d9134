type Json = string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json };
export type Args = { readonly [name: string]: Json };

/** English text, with the stable code and the values from which a client can say it in another language. */
export interface Sentence {
  readonly code: string;
  readonly text: string;
  readonly args: Args;
}

/** How one language words each code. A translation has the type of the English table. */
export type Phrases = { readonly [code: string]: (args: never) => string };

export type Say<Table extends Phrases> = <Code extends keyof Table & string>(
  code: Code,
  ...args: Parameters<Table[Code]>
) => Sentence;

/**
 * Turns a table of phrases into a function that makes sentences.
 *
 * @example
 * const say = phrasebook({ too_low: ({ bid }: { bid: number }) => `Bid more than ${bid}.` });
 * say("too_low", { bid: 2 }); // { code: "too_low", text: "Bid more than 2.", args: { bid: 2 } }
 */
export function phrasebook<Table extends Phrases>(phrases: Table): Say<Table> {
  return (code, ...[args = {}]: unknown[]) => ({ code, text: phrases[code](args as never), args: args as Args });
}

/** "a", "a or b", "a, b or c". */
export function listOf(items: readonly (string | number)[], conjunction: "and" | "or"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** A user's text, cut short enough to repeat in a sentence, with what could steer a terminal made visible. */
export function excerpt(text: string): string {
  const characters = [...text.slice(0, 82)];
  const cut = characters.length > 40 ? `${characters.slice(0, 40).join("")}…` : text;
  return cut.replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, (unseen) => `\\u{${unseen.codePointAt(0)?.toString(16)}}`);
}
