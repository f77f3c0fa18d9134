import { defineMessages } from "../../shell/language/language.ts";

const en = {
  dealersView: "Dealer’s view",
  playDeal: "Play this deal",
  bombsHeld: (ranks: readonly string[]) =>
    ranks.length === 0 ? "No bomb" : `${ranks.length === 1 ? "Bomb" : "Bombs"}: ${ranks.join(", ")}`,
  rocket: "Rocket",
  bombsInAll: (bombs: number) => `This deal has ${bombs} ${bombs === 1 ? "bomb" : "bombs"}.`,
};

/** Apart from the table's messages, so that a game loads none of them. */
export const words = defineMessages(en, { zh: () => import("./deal-zh.ts") });
