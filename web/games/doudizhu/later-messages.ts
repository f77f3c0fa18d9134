import { defineMessages } from "../../shell/language.ts";
import { en } from "./later-en.ts";

/** The words of the hints, the rules, the score sheet and the dealer's view. */
export const words = defineMessages(en, { zh: () => import("./later-zh.ts") });
