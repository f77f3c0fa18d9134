/** The style sheet stills CSS animations by itself. Ask this before animating from a script. */
export const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;
