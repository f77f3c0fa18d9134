import type { Translations } from "../../../kit/language.ts";
import { messageFactory } from "../../../kit/message.ts";
import type { en } from "./en.ts";

export const title: Translations<string> = { en: "Dou Dizhu Endgames", zh: "斗地主残局" };

export const message = messageFactory<typeof en.templates>();
