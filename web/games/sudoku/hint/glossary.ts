/** A technique, or another word that hints use. */
export interface Term {
  readonly name: string;
  /** A few plain sentences. */
  readonly about: string;
  /** How else it is written in a sentence. */
  readonly forms?: readonly string[];
}

/** A text in pieces. The first mention of each term is a piece of its own. */
export function splitAtTerms(text: string, terms: readonly Term[]): { words: string; term?: Term }[] {
  const byForm = new Map(
    terms.flatMap((term) => [term.name, ...(term.forms ?? [])].map((form) => [form.toLowerCase(), term])),
  );
  // The longest form wins. Only Latin letters have word boundaries.
  const patterns = [...byForm.keys()]
    .sort((a, b) => b.length - a.length)
    .map((form) => form.replace(/^\w/, "\\b$&").replace(/\w$/, "$&\\b"));
  const met = new Set<Term | undefined>();
  return text.split(new RegExp(`(${patterns.join("|")})`, "i")).map((words, at) => {
    const term = at % 2 === 1 ? byForm.get(words.toLowerCase()) : undefined;
    const isFirst = !met.has(term);
    met.add(term);
    return { words, term: isFirst ? term : undefined };
  });
}
