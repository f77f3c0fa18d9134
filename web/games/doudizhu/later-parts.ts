export { ScoreSheet } from "./board/score-sheet.tsx";
export { words } from "./later-messages.ts";
export { HowToPlay } from "./screens/how-to-play.tsx";
