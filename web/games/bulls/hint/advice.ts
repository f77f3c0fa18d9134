import { useEffect, useState } from "preact/hooks";
import type { Variant } from "../../../../worker/games/bulls/rules/guess.ts";
import type { Advice, Clue } from "../../../../worker/games/bulls/schemas.ts";
import { api } from "../../../shell/api.ts";

export function askAdvice(
  { length, symbols, repeats }: Variant,
  clues: readonly Clue[],
  compare?: string,
): Promise<Advice> {
  const history = clues.map(({ guess, bulls, cows }) => ({ guess, bulls, cows }));
  return api.bulls.solve({ length, symbols, repeats, history, compare });
}

interface Answer<Value> {
  readonly value?: Value;
  readonly error?: unknown;
  /** Asks again, after a failure. */
  retry(): void;
}

/** What `ask` gives or throws. It asks again when `about` changes, and never shows an answer about something else. */
export function useAnswer<Value>(about: unknown, ask: () => Promise<Value>): Answer<Value> {
  const [answered, setAnswered] = useState<Omit<Answer<Value>, "retry"> & { about?: unknown }>({});
  const [attempt, setAttempt] = useState(0);
  const retry = (): void => {
    setAnswered({});
    setAttempt(attempt + 1);
  };
  useEffect(() => {
    let wanted = true;
    ask().then(
      (value) => wanted && setAnswered({ about, value }),
      (error) => wanted && setAnswered({ about, error }),
    );
    return () => {
      wanted = false;
    };
  }, [about, attempt]);
  return answered.about === about ? { ...answered, retry } : { retry };
}
