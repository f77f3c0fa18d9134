/** A request that the API found too hard. */
export interface Question {
  readonly operation: string;
  readonly input: {
    readonly hands: string;
    readonly previous?: string;
    readonly edition?: number | string;
    readonly moves?: readonly string[];
  };
}
