export { HowToPlay } from "./how-to-play.tsx";
export { words } from "./later-messages.ts";
export { ScoreSheet } from "./score-sheet.tsx";
