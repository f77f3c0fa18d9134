// The two dialogs that move a player's records: one takes them out, and one brings them in.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { entries } from "../../games/index.ts";
import { entryAt } from "../puzzle-ref.ts";
import { isBegun } from "../saves/format.ts";
import { allSaves } from "../saves/saves.ts";
import { useCopy } from "../sharing/use-copy.tsx";
import { formatDate, namesOf } from "../wording.ts";
import { type Backup, type BackupFault, MAX_BACKUP_LENGTH, readBackup, writeBackup } from "./backup.ts";
import { t } from "./locales/index.ts";
import { abridge, gatherBackup, mergeBackup } from "./transfer.ts";

function Contents({ backup }: { backup: Backup }): VNode {
  const saves = Object.entries(backup.saves);
  return (
    <ul class="backup-contents">
      {entries.map((entry) => {
        const own = saves.filter(([link]) => entryAt(entries, link) === entry);
        const finished = own.filter(([, save]) => save.outcome).length;
        const begun = own.filter(([, save]) => !save.outcome && isBegun(save, entry)).length;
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
  return (
    <>
      <Contents backup={backup} />
      <p>{t.moveOutHelp}</p>
      <div class="buttons">
        <button type="button" class="button primary" onClick={() => download(`sameseed-${backup.madeOn}.txt`, file)}>
          {t.saveFile}
        </button>
        <button type="button" class="button" onClick={() => copy(code)}>
          {t.copyCode}
        </button>
      </div>
      {status}
      <p class="muted">{t.codeHelp}</p>
    </>
  );
}

export async function moveOut(): Promise<VNode> {
  const backup = await gatherBackup();
  const [file, code] = await Promise.all([writeBackup(backup), writeBackup(abridge(backup))]);
  return <MoveOut backup={backup} file={file} code={code} />;
}

function Preview({ backup, onMerged }: { backup: Backup; onMerged(): void }): VNode {
  const stage = useSignal<"offered" | "merging" | "merged" | "full">("offered");
  const here = allSaves();
  const added = Object.entries(backup.saves).filter(([link, save]) => save.outcome && !here.get(link)?.outcome);
  const merge = async (): Promise<void> => {
    if (stage.value !== "offered") return;
    stage.value = "merging";
    stage.value = (await mergeBackup(backup)) ? "merged" : "full";
    onMerged();
  };
  return (
    <>
      <h3>{t.madeOn(formatDate(backup.madeOn, { dateStyle: "long" }))}</h3>
      <Contents backup={backup} />
      <p role="status">{stage.value === "offered" ? t.wouldAdd(added.length) : t.stages[stage.value]}</p>
      <button type="button" class="button primary" aria-disabled={stage.value !== "offered"} onClick={merge}>
        {t.merge}
      </button>
    </>
  );
}

export function MoveIn({ onMerged }: { onMerged(): void }): VNode {
  const id = useId();
  const read = useSignal<{ source: unknown; result?: Backup | BackupFault } | null>(null);
  // Only what was given last counts, however long an earlier one takes to read.
  const take = async (source: File | string | undefined): Promise<void> => {
    read.value = source ? { source } : null;
    if (!source) return;
    const isTooLarge = source instanceof File && source.size > MAX_BACKUP_LENGTH;
    const text = isTooLarge ? "" : source instanceof File ? await source.text().catch(() => "") : source;
    const result = isTooLarge ? "tooLarge" : await readBackup(text);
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
      {typeof result === "object" && <Preview backup={result} onMerged={onMerged} />}
    </div>
  );
}
