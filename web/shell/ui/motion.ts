/** The style sheet turns off CSS animations by itself. Check this before animating from a script. */
export const prefersReducedMotion = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;
