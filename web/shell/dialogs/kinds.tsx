import type { ComponentType, VNode } from "preact";
import type { FieldProps, GameEntry } from "../game.ts";
import { pick, type Query } from "../puzzle-ref.ts";
import { readItem, writeItem } from "../store/storage.ts";
import "./dialogs.css";

/** A named way to play. */
interface Kind {
  readonly name: string;
  /** As they stand in a link, with "" for unset. An option that only other kinds name is left to the player. */
  readonly options: Query;
  /** A few words under the name, or a small picture above it. */
  readonly about?: string;
  readonly picture?: VNode;
}

interface Kinds {
  /** These two are functions, so that their words follow a change of language. */
  label(): string;
  list(): readonly Kind[];
  /** Whether these options go together. The form offers no preset or value that does not. */
  allows?(options: Query): boolean;
  /** Set if the form opens with the kind that was started last. */
  readonly isRemembered?: boolean;
}

type KindsField = ComponentType<FieldProps> & { readonly kinds: Kinds };

/** The options that some kind sets, or those that every kind does. */
export function optionsOfKinds(kinds: Kinds | undefined, by: "some" | "every"): string[] {
  const list = kinds?.list() ?? [];
  const names = new Set(list.flatMap(({ options }) => Object.keys(options)));
  return [...names].filter((name) => list[by](({ options }) => name in options));
}

/**
 * One of a menu's `fields`: the game's ways to play, side by side. The first is the usual one.
 *
 * @example
 * export const fields = { variant: kindsField({ label: () => t.kind, list: () => [{ name: t.classic, options: { variant: "" } }] }) };
 */
export function kindsField(kinds: Kinds): KindsField {
  function Field({ chosen, choose }: FieldProps): VNode {
    const unset = Object.fromEntries(optionsOfKinds(kinds, "some").map((name) => [name, ""]));
    return (
      <fieldset class="kinds" aria-label={kinds.label()}>
        {kinds.list().map(({ name, options, about, picture }) => (
          <button
            key={name}
            type="button"
            class="button"
            aria-pressed={Object.entries(options).every(([option, value]) => (chosen[option] ?? "") === value)}
            onClick={() => choose({ ...unset, ...options })}
          >
            {picture}
            {name} {about && <small>{about}</small>}
          </button>
        ))}
      </fieldset>
    );
  }
  return Object.assign(Field, { kinds });
}

export const kindsAmong = (fields: Record<string, ComponentType<FieldProps>>): KindsField | undefined =>
  Object.values(fields).find((field): field is KindsField => "kinds" in field);

export function rememberKind({ id }: GameEntry, kinds: Kinds | undefined, chosen: Query): void {
  const options = pick(new URLSearchParams(chosen), optionsOfKinds(kinds, "some"));
  if (kinds?.isRemembered) writeItem(`kind:${id}`, String(new URLSearchParams(options)));
}

/** The options of the kind that was started last, unless the puzzle at hand has a kind of its own. */
export function lastKind({ id }: GameEntry, kinds: Kinds | undefined, chosen: Query): Query {
  const names = optionsOfKinds(kinds, "some");
  return names.some((name) => name in chosen) ? {} : pick(new URLSearchParams(readItem(`kind:${id}`) ?? ""), names);
}
