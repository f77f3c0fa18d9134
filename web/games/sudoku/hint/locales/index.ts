import { defineLocale } from "../../../../shell/language.ts";

/** The words of hints and of the school, which load when one of those is first opened. */
export const teaching = defineLocale({ en: () => import("./en.ts"), zh: () => import("./zh.ts") });
