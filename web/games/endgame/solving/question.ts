/** A request that the API found too hard. */
export interface Question {
  readonly operation: string;
  readonly input: { readonly hands: string; readonly moves?: readonly string[] };
}
