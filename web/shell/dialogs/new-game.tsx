import { signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { JsonSchema } from "../../../worker/kit/parameters.ts";
import { apiOf } from "../api.ts";
import type { AnyGame, GameEntry, GameMenu, GameTypes } from "../game.ts";
import { puzzleQuery, type Query, settingsOf, withoutSeed, withQuery } from "../puzzle-ref.ts";
import { navigate } from "../router.ts";
import { explain } from "../wording.ts";
import { choicesOf } from "./choices.ts";
import { kindsAmong, lastKind, optionsOfKinds, rememberKind } from "./kinds.tsx";
import { t } from "./locales/index.ts";
import "./dialogs.css";

interface NewGameProps {
  entry: GameEntry;
  game: AnyGame;
  /** The game's options and what each excludes, as the API lists them. */
  listed?: { options: JsonSchema; excludes: Record<string, string[]> };
  chosen: Query;
  ownFields?: GameMenu<GameTypes>["fields"];
  /** Other ways to begin, and the puzzle that the player is at. */
  Links?: GameMenu<GameTypes>["NewGameLinks"];
  link?: string;
}

/** The API's options and the page's settings, all as schemas. */
function fieldsOf({ entry, listed }: NewGameProps): Record<string, JsonSchema> {
  const settings = Object.entries(entry.settings ?? {}).map(([name, values]) => [
    name,
    { enum: values, default: values[0] },
  ]);
  return { ...listed?.options.properties, ...Object.fromEntries(settings) };
}

/** Options as they stand in a link: as text, and without the defaults. */
function asQuery(options: object, fields: Record<string, JsonSchema>): Query {
  const texts = Object.entries(options).map(([name, value]) => [name, String(value ?? "")]);
  return Object.fromEntries(texts.filter(([name, text]) => text !== "" && text !== String(fields[name]?.default)));
}

/** The options that cannot go with the changed ones. */
function excludedBy(changes: Query, { listed }: NewGameProps): string[] {
  return Object.entries(listed?.excludes ?? {}).flatMap(([name, others]) => {
    if (changes[name]) return others;
    return others.some((other) => changes[other]) ? name : [];
  });
}

const unsetting = (names: Iterable<string>): Query => Object.fromEntries([...names].map((name) => [name, ""]));

/** A seed that was typed outlives a tap beside the sheet, until its game starts. */
const seed = signal("");

export function NewGame(props: NewGameProps): VNode {
  const { entry, game, ownFields = {}, Links } = props;
  const fields = fieldsOf(props);
  const KindsField = kindsAmong(ownFields);
  const kinds = KindsField?.kinds;
  const remembered = { ...lastKind(entry, kinds, props.chosen), ...unsetting(excludedBy(props.chosen, props)) };
  const chosen = useSignal(asQuery({ ...remembered, ...props.chosen }, fields));
  // The kinds are folded away, until the player is at one or has started one.
  const [showsKinds] = useState(() => optionsOfKinds(kinds, "some").some((name) => name in chosen.value));
  const allows = (changes: Query): boolean => kinds?.allows?.(asQuery({ ...chosen.value, ...changes }, fields)) ?? true;
  const errorText = useSignal("");
  const isStarting = useSignal(false);
  const presets = Object.entries(game.presets ?? {}).map(([id, options]) => [id, asQuery(options, fields)] as const);
  const presetNames = new Set(Object.values(game.presets ?? {}).flatMap((options) => Object.keys(options)));
  const isChosen = (preset: Query): boolean => [...presetNames].every((name) => preset[name] === chosen.value[name]);
  const choose = (changes: Query): void => {
    const clashing = Object.entries(chosen.value).flatMap(([name, value]) =>
      kinds?.allows?.(asQuery({ [name]: value, ...changes }, fields)) === false ? name : [],
    );
    const dropped = unsetting([...excludedBy(changes, props), ...clashing]);
    chosen.value = asQuery({ ...chosen.value, ...dropped, ...changes }, fields);
    errorText.value = "";
  };

  // The API is asked before leaving, so that a refusal shows beside the form and nothing typed is lost.
  const start = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (isStarting.value) return;
    isStarting.value = true;
    const parameters = new URLSearchParams({ ...chosen.value, ...(seed.value.trim() && { seed: seed.value }) });
    try {
      const { link } = await apiOf(entry).position(puzzleQuery(entry, parameters));
      rememberKind(entry, kinds, chosen.value);
      seed.value = "";
      // Opening a link without a seed passes over the puzzles that the player has met.
      const next = entry.comesRound && !parameters.has("seed") ? withoutSeed(link) : link;
      navigate(withQuery(next, settingsOf(entry, parameters)));
    } catch (error) {
      isStarting.value = false;
      errorText.value = explain(error, game.locale);
    }
  };

  // Presets that differ in a single option are its values, so it needs no list besides.
  const varied = new Set(presets.flatMap(([, preset]) => Object.keys(preset)));
  const shownAbove = [...optionsOfKinds(kinds, "every"), ...(varied.size === 1 ? varied : [])];
  const offered = Object.entries(game.locale.options).flatMap(([name, labels]) =>
    labels && !ownFields[name] && !shownAbove.includes(name)
      ? {
          name,
          ...labels,
          choices: choicesOf(fields[name], labels.values).filter(({ value }) => allows({ [name]: value })),
        }
      : [],
  );
  const options = offered
    .filter(({ choices }) => choices.length > 1)
    .map(({ name, label, choices }) => (
      <label key={name} class="field">
        {label}
        <select
          value={chosen.value[name] ?? ""}
          onChange={({ currentTarget }) => choose({ [name]: currentTarget.value })}
        >
          {choices.map((choice) => (
            <option key={choice.value} value={choice.value}>
              {choice.label}
            </option>
          ))}
        </select>
      </label>
    ));

  const kindsField = KindsField && <KindsField chosen={chosen.value} choose={choose} />;
  const foldsKinds = kinds && !showsKinds;

  return (
    <form class="new-game" onSubmit={start}>
      {showsKinds && kindsField}
      {presets.length > 0 && (
        <div class="presets">
          {presets
            .filter(([, preset]) => allows(preset))
            .map(([id, preset]) => (
              <button
                key={id}
                type="button"
                class="button"
                aria-pressed={isChosen(preset)}
                onClick={() => choose({ ...unsetting(presetNames), ...preset })}
              >
                {game.locale.presets?.[id]}
              </button>
            ))}
        </div>
      )}
      {Object.entries(ownFields).map(
        ([name, Field]) => Field !== KindsField && <Field key={name} chosen={chosen.value} choose={choose} />,
      )}
      {(foldsKinds || options.length > 0) && (
        <details>
          <summary>{foldsKinds ? t.customWith(kinds.label()) : t.custom}</summary>
          {foldsKinds && kindsField}
          {options}
        </details>
      )}
      <label class="seed">
        {t.seed}
        <input
          value={seed}
          placeholder={t.seedPlaceholder}
          aria-describedby="seed-help"
          autocapitalize="none"
          autocomplete="off"
          spellcheck={false}
          onInput={({ currentTarget }) => {
            seed.value = currentTarget.value;
          }}
        />
      </label>
      <p id="seed-help" class="muted">
        {t.seedHelp}
      </p>
      <div class="start">
        <p class="error" role="alert">
          {errorText}
        </p>
        <button type="submit" class="button primary" aria-disabled={isStarting.value}>
          {t.start}
        </button>
      </div>
      {Links && (
        <div class="links" onClickCapture={() => rememberKind(entry, kinds, chosen.value)}>
          <Links link={props.link} chosen={chosen.value} />
        </div>
      )}
    </form>
  );
}
