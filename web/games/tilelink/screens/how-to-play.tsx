import type { VNode } from "preact";
import { Field, PathLine, Tile } from "../board/field.tsx";
import { pointsOf } from "../board/points.ts";
import { t } from "./locales/index.ts";
import "./how-to-play.css";

const SIZE = { rows: 3, cols: 6 };
const KINDS = [1, 0, 1, 3, 4, 3, 2, 0, 0, 5, 8, 7, 4, 5, 2, 7, 0, 8];
const PATHS = ["r1c1-r1c3", "r2c1-r2c3-r3c3", "r1c4-r0c4-r0c6-r1c6"];

export function HowToPlay(): VNode {
  return (
    <>
      <p>{t.rules.goal}</p>
      <div class="tilelink-example" role="img" aria-label={t.rules.example}>
        <Field size={SIZE}>
          {PATHS.map((path) => (
            <PathLine key={path} size={SIZE} path={pointsOf(path)} look="taken" />
          ))}
          {KINDS.map((kind, cell) => (
            <div key={cell}>{kind > 0 && <Tile kind={kind} />}</div>
          ))}
        </Field>
      </div>
      <p>{t.rules.order}</p>
      <p class="muted">{t.rules.keys}</p>
    </>
  );
}
