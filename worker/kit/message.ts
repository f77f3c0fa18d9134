type Json = string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json };
export type Args = { readonly [name: string]: Json };

/** Something to tell the caller, in no language yet: a stable code, and the values that go with it. */
export interface Message<Code extends string = string> {
  readonly code: Code;
  readonly args: Args;
}

/** A message as an answer holds it, with its text in the language that was asked for. */
export interface LocalizedMessage extends Message {
  readonly text: string;
}

/** One language's template for each code. A translation has the type of the English table, so it is complete. */
export type Templates = { readonly [code: string]: (args: never) => string };

export type MessageFactory<Table extends Templates> = <Code extends keyof Table & string>(
  code: Code,
  ...args: Parameters<Table[Code]>
) => Message<Code>;

/**
 * Makes the messages of a table. It takes only the table's type, so code that refuses a move carries no language.
 *
 * @example
 * const templates = { too_low: ({ bid }: { bid: number }) => `Bid more than ${bid}.` };
 * const message = messageFactory<typeof templates>();
 * format(message("too_low", { bid: 2 }), templates); // "Bid more than 2."
 */
export function messageFactory<Table extends Templates>(): MessageFactory<Table> {
  return (code, ...[args = {}]: unknown[]) => ({ code, args: args as Args });
}

/**
 * A message's text, from the first table with a template for its cause, or else for its code. Without one, the code.
 */
export function format({ code, args }: Message, ...tables: readonly (Partial<Templates> | undefined)[]): string {
  const key = typeof args.cause === "string" ? args.cause : code;
  return tables.find((table) => table?.[key])?.[key]?.(args as never) ?? code;
}

export function localize(message: Message, templates: Templates): LocalizedMessage {
  return { code: message.code, text: format(message, templates), args: message.args };
}

/** "a", "a or b", "a, b or c". */
export function listOf(items: readonly (string | number)[], conjunction: "and" | "or"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** A user's text, shortened to be quoted in a message, with control and invisible characters escaped. */
export function excerpt(text: string): string {
  const characters = [...text.slice(0, 82)];
  const cut = characters.length > 40 ? `${characters.slice(0, 40).join("")}…` : text;
  return cut.replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, (unseen) => `\\u{${unseen.codePointAt(0)?.toString(16)}}`);
}
