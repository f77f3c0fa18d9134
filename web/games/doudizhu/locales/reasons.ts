import { defineLocale } from "../../../shell/language.ts";

export const reasons = defineLocale({
  en: () => import("../../../../worker/games/doudizhu/messages/reasons-en.ts"),
  zh: () => import("../../../../worker/games/doudizhu/messages/reasons-zh.ts"),
});
