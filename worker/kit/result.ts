import type { Message } from "./message.ts";

/** Whether the request could not be read, was too big, or asked for what the rules do not allow. */
export type RefusalKind = "malformed" | "oversized" | "forbidden";

export interface Refusal<Code extends string = string> extends Message<Code> {
  readonly ok: false;
  readonly kind: RefusalKind;
  readonly parameter?: string;
  readonly moveIndex?: number;
}

/** A value, or a refusal with one of these codes. Pass a refusal on with `if (!result.ok) return result`. */
export type Result<Value, Code extends string = string> = { readonly ok: true; readonly value: Value } | Refusal<Code>;

export const ok = <Value>(value: Value): { readonly ok: true; readonly value: Value } => ({ ok: true, value });

const refusal =
  (kind: RefusalKind) =>
  <Code extends string>(message: Message<Code>): Refusal<Code> => ({ ok: false, kind, ...message });

export const forbid = refusal("forbidden");
export const malformed = refusal("malformed");
const oversized = refusal("oversized");

/** Gives a message a more general code. Its own code becomes `args.cause`, which then selects the template. */
export const withCause = <Code extends string>(code: Code, cause: Message): Message<Code> => ({
  code,
  args: { ...cause.args, cause: cause.code },
});

export const badParameter = (parameter: string, cause: Message): Refusal<"bad_parameter"> => ({
  ...malformed(withCause("bad_parameter", { ...cause, args: { ...cause.args, parameter } })),
  parameter,
});

export const badBody = (cause: Message): Refusal<"bad_body"> => malformed(withCause("bad_body", cause));

export const badMove = (cause: Message): Refusal<"bad_move"> => forbid(withCause("bad_move", cause));

export const tooLarge = (cause: Message): Refusal<"too_large"> => oversized(withCause("too_large", cause));
