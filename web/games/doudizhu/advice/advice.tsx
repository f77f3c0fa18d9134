import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Message } from "../../../../worker/kit/message.ts";
import { Frame } from "../../../shell/controls/frame.tsx";
import { openShare } from "../../../shell/dialogs/open.tsx";
import type { GameEntry, Screen } from "../../../shell/game.ts";
import { t as shell } from "../../../shell/locales/index.ts";
import { navigate, showLink } from "../../../shell/router.ts";
import { ICONS } from "../../../shell/ui/icon.tsx";
import { Tool } from "../../../shell/ui/tool.tsx";
import { namesOf } from "../../../shell/wording.ts";
import { inWords } from "./answer.tsx";
import { t } from "./locales/index.ts";
import { PlayStep } from "./play-step.tsx";
import { HandStep, KittyStep, type StepProps } from "./set-up.tsx";
import { BLANK_STUDY, readStudy, type Study, studyLink, viewOf } from "./study.ts";
import "./advice.css";

function Step(props: StepProps): VNode {
  const { study } = props;
  const view = viewOf(study);
  if (study.seat === null || !view.ok) return <HandStep {...props} />;
  return study.plays ? <PlayStep {...props} view={view.value} /> : <KittyStep {...props} />;
}

function AdviceScreen({ entry, first, fault }: { entry: GameEntry; first: Study; fault?: Message }): VNode {
  const study = useSignal(first);
  const refused = useSignal(fault);
  const change = (next: Study): void => {
    const view = viewOf(next);
    refused.value = view.ok ? undefined : view;
    if (!view.ok) return;
    study.value = next;
    showLink(studyLink(next));
  };
  const refusal = refused.value ? (
    <p class="notice refusal" role="alert">
      {refused.value === fault && t.linkCutShort}
      {inWords(refused.value)}
    </p>
  ) : null;
  const tools = (
    <>
      <Tool bare icon={ICONS.plus} label={t.newHand} onClick={() => navigate(studyLink(BLANK_STUDY))} />
      <Tool bare icon={ICONS.share} label={shell.share} onClick={() => openShare(studyLink(study.value))} />
    </>
  );
  return (
    <Frame title={t.title} subtitle={namesOf(entry).title} tools={tools} hue={entry.hue} game={{}}>
      <Step study={study.value} refusal={refusal} onChange={change} />
    </Frame>
  );
}

export const parameters = ["hand", "kitty", "plays"];

/** Advice for a game at another table. A link that was cut short stays in the address bar until the next change. */
export async function open(query: URLSearchParams, entry: GameEntry): Promise<Screen> {
  const { study, fault } = readStudy(query);
  return { content: <AdviceScreen entry={entry} first={study} fault={fault} /> };
}
