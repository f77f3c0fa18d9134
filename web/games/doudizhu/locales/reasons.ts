import { defineLocale } from "../../../shell/language.ts";
import { load } from "../../../shell/load.ts";

export const reasons = defineLocale({
  en: () => load(import("../../../../worker/games/doudizhu/messages/reasons-en.ts")),
  zh: () => load(import("../../../../worker/games/doudizhu/messages/reasons-zh.ts")),
});
