// The two dialogs that move a player's records: one takes them out, and one brings them in.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useId, useMemo } from "preact/hooks";
import { entries } from "../../games/index.ts";
import { today } from "../calendar.ts";
import { attemptsIn } from "../history/attempt.ts";
import { merge } from "../history/merge.ts";
import { type Changes, changesBetween, unfinishedIn } from "../history/records.ts";
import { resultsAmong } from "../history/results.ts";
import { streakOf } from "../history/streaks.ts";
import { entryAt } from "../puzzle-ref.ts";
import { useCopy } from "../sharing/use-copy.tsx";
import { type Backup, type BackupFault, MAX_BACKUP_LENGTH, readBackup, writeBackup } from "../store/backup.ts";
import { isUnread, playerHistory } from "../store/history.ts";
import { formatDate, namesOf } from "../wording.ts";
import { t } from "./locales/index.ts";
import { abridge, gatherBackup, mergeBackup, prepareBackup } from "./transfer.ts";

function Contents({ backup }: { backup: Backup }): VNode {
  const history = merge(new Map(), backup.history);
  const lists = [resultsAmong(history, attemptsIn(history)).map(({ attempt }) => attempt), unfinishedIn(history)];
  const games = lists.map((list) => list.map(({ link }) => entryAt(entries, link)));
  return (
    <ul class="backup-contents">
      {entries.map((entry) => {
        const [finished, begun] = games.map((list) => list.filter((game) => game === entry).length);
        return (
          finished + begun > 0 && (
            <li key={entry.id}>
              <b>{namesOf(entry).title}</b> {t.holds(finished, begun)}
            </li>
          )
        );
      })}
    </ul>
  );
}

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function MoveOut({ backup, file, code }: { backup: Backup; file: string; code: string }): VNode {
  const [copy, status] = useCopy();
  const saved = useSignal("");
  const save = (): void => {
    saved.value = `sameseed-${backup.madeOn}.txt`;
    download(saved.value, file);
  };
  return (
    <>
      <Contents backup={backup} />
      <p>{t.moveOutHelp}</p>
      {isUnread.value && <p class="error">{t.unread}</p>}
      <div class="buttons">
        <button type="button" class="button primary" onClick={save}>
          {t.saveFile}
        </button>
        <button type="button" class="button" onClick={() => copy(code)}>
          {t.copyCode}
        </button>
      </div>
      {status}
      <p class="muted" role="status">
        {saved.value ? t.fileSaved(saved.value) : t.codeHelp}
      </p>
    </>
  );
}

export async function moveOut(): Promise<VNode> {
  const backup = await gatherBackup();
  const [file, code] = await Promise.all([writeBackup(backup), writeBackup(abridge(backup))]);
  return <MoveOut backup={backup} file={file} code={code} />;
}

/** What a merge would change, found by doing it without storing it. */
function changesFrom(backup: Backup): string {
  const histories = [playerHistory.peek(), merge(playerHistory.peek(), backup.history)] as const;
  const [streak, newStreak] = histories.map((history) => streakOf(entries, history, today.peek()).current);
  const counts = Object.entries(changesBetween(entries, ...histories)) as [keyof Changes, number][];
  const lines = counts.flatMap(([kind, count]) => (count > 0 ? t.changes[kind](count) : []));
  return [...lines, ...(streak === newStreak ? [] : [t.streakChanges(streak, newStreak)])].join(" ") || t.noChanges;
}

function Preview({ backup }: { backup: Backup }): VNode {
  const stage = useSignal<"offered" | "merging" | "merged" | "full">("offered");
  const changes = useMemo(() => changesFrom(backup), [backup]);
  const start = async (): Promise<void> => {
    if (stage.value !== "offered") return;
    stage.value = "merging";
    stage.value = (await mergeBackup(backup)) ? "merged" : "full";
  };
  return (
    <>
      <h3>{t.madeOn(formatDate(backup.madeOn, { dateStyle: "long" }))}</h3>
      <Contents backup={backup} />
      <p role="status">{stage.value === "offered" ? changes : t.stages[stage.value]}</p>
      <button type="button" class="button primary" aria-disabled={stage.value !== "offered"} onClick={start}>
        {t.merge}
      </button>
    </>
  );
}

export function MoveIn(): VNode {
  const id = useId();
  const read = useSignal<{ source: unknown; result?: Backup | BackupFault } | null>(null);
  // Only what was given last counts, however long an earlier one takes to read.
  const take = async (source: File | string | undefined): Promise<void> => {
    if (source === read.value?.source) return;
    read.value = source ? { source } : null;
    if (!source) return;
    const isTooLarge = source instanceof File && source.size > MAX_BACKUP_LENGTH;
    const text = isTooLarge ? "" : source instanceof File ? await source.text().catch(() => "") : source;
    const backup = isTooLarge ? "tooLarge" : await readBackup(text);
    const result = typeof backup === "string" ? backup : await prepareBackup(backup);
    if (read.value?.source === source) read.value = { source, result };
  };
  const result = read.value?.result;
  return (
    <div class="move-in">
      <label for={`${id}-file`}>{t.chooseFile}</label>
      <input
        id={`${id}-file`}
        type="file"
        accept=".txt,text/plain"
        onChange={({ currentTarget }) => take(currentTarget.files?.[0])}
      />
      <label for={`${id}-code`}>{t.pasteCode}</label>
      <textarea
        id={`${id}-code`}
        rows={2}
        spellcheck={false}
        onInput={({ currentTarget }) => take(currentTarget.value)}
      />
      <p class="error" role="alert">
        {typeof result === "string" && t.faults[result]}
      </p>
      {typeof result === "object" && <Preview backup={result} />}
    </div>
  );
}
