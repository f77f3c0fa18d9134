import type { Translations } from "../../../kit/language.ts";
import { messageFactory } from "../../../kit/message.ts";
import type { en } from "./en.ts";

export const title: Translations<string> = { en: "Sudoku", zh: "数独" };

export const message = messageFactory<typeof en.templates>();
