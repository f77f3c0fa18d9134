export const en = {
  unknownTitle: "This link asks for something unknown",
  unknown: (parts: string) =>
    `This version of Sameseed does not know ${parts}. Without it, the game may not be the one that you were sent.`,
  openWithout: "Open without it",
};
