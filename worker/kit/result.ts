import type { Sentence } from "./message.ts";

/** Whether the request could not be read, was too big, or asked for what the rules do not allow. */
export type RefusalKind = "malformed" | "oversized" | "forbidden";

export interface Refusal extends Sentence {
  readonly ok: false;
  readonly kind: RefusalKind;
  readonly parameter?: string;
  readonly moveIndex?: number;
}

/** Refusals are values. Pass one on with `if (!result.ok) return result`. */
export type Result<Value> = { readonly ok: true; readonly value: Value } | Refusal;

export const ok = <Value>(value: Value): Result<Value> => ({ ok: true, value });

export const forbid = (sentence: Sentence): Refusal => ({ ok: false, kind: "forbidden", ...sentence });

export const malformed = (sentence: Sentence): Refusal => ({ ok: false, kind: "malformed", ...sentence });

/** Files a sentence under a broader code. Its own code becomes `args.cause`, so it can still be translated. */
export const withCause = (code: string, cause: Sentence): Sentence => ({
  code,
  text: cause.text,
  args: { ...cause.args, cause: cause.code },
});

export const badParameter = (parameter: string, cause: Sentence): Refusal => ({
  ...malformed(withCause("bad_parameter", { ...cause, args: { ...cause.args, parameter } })),
  parameter,
});

export const badBody = (cause: Sentence): Refusal => malformed(withCause("bad_body", cause));

export const badMove = (cause: Sentence): Refusal => forbid(withCause("bad_move", cause));

export const tooLarge = (cause: Sentence): Refusal => ({
  ok: false,
  kind: "oversized",
  ...withCause("too_large", cause),
});
