import { defineLocale } from "../../../../shell/language.ts";

export const t = defineLocale({ en: () => import("./en.ts"), zh: () => import("./zh.ts") });
