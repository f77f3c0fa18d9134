import type { Deduction } from "./deduction-log.ts";

/** A proof is a set of deductions, as indexes, in which all that each one needs is removed by an earlier one. */
type Proof = ReadonlySet<number>;

/** How hard a deduction is to read. */
const weightOf = ({ rating, pattern }: Deduction): number => rating * 10 + pattern.cells.length;

/**
 * Picks from the deductions an easy proof of one placement, in order, with no redundant step.
 * At least one of the deductions must place a digit.
 */
export function prune(deductions: readonly Deduction[]): Deduction[] {
  const removers = new Map<number, number[]>();
  deductions.forEach(({ removes }, index) => {
    for (const candidate of removes) removers.set(candidate, [...(removers.get(candidate) ?? []), index]);
  });
  const proofs = new Map<number, Proof>();

  function weigh(proof: Proof, without?: Proof): number {
    let weight = 0;
    for (const index of proof) if (!without?.has(index)) weight += weightOf(deductions[index]);
    return weight;
  }

  function lightest(options: Proof[], without?: Proof): Proof {
    const weights = options.map((proof) => weigh(proof, without));
    return options[weights.indexOf(Math.min(...weights))];
  }

  const removersBefore = (index: number, candidate: number): number[] =>
    (removers.get(candidate) ?? []).filter((remover) => remover < index);

  /** Meets each need in turn by whatever adds least to the proof so far. */
  function prove(index: number): Proof {
    const known = proofs.get(index);
    if (known) return known;
    const proof = new Set([index]);
    for (const candidate of deductions[index].needs) {
      const options = removersBefore(index, candidate);
      if (options.some((remover) => proof.has(remover))) continue;
      for (const step of lightest(options.map(prove), proof)) proof.add(step);
    }
    proofs.set(index, proof);
    return proof;
  }

  /** Drops steps that were chosen for one need and made redundant by a step chosen for a later one. */
  function trim(proof: Proof): Proof {
    const kept = new Set(proof);
    const isMet = (index: number): boolean =>
      deductions[index].needs.every((need) => removers.get(need)?.some((step) => step < index && kept.has(step)));
    const latestFirst = [...proof].sort((a, b) => b - a);
    latestFirst.forEach((index, at) => {
      if (at === 0) return;
      kept.delete(index);
      if (!latestFirst.slice(0, at).every((later) => !kept.has(later) || isMet(later))) kept.add(index);
    });
    return kept;
  }

  const placements = deductions.flatMap(({ places }, index) => (places === undefined ? [] : [prove(index)]));
  return [...trim(lightest(placements))].sort((a, b) => a - b).map((index) => deductions[index]);
}
