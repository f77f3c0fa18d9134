import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import type { Query } from "../../../shell/puzzle-ref.ts";
import { t as game } from "../locales/index.ts";
import { levelsOf, MAX_TITLE_LENGTH, MOST, PARTS, PER_PAGE, type Plan, RISING, shows } from "./booklet.ts";
import { goTogether, KindsField } from "./kinds-field.tsx";
import { t } from "./locales/index.ts";

interface ChoicesProps {
  label: string;
  /** Each value with its words. */
  choices: string[][];
  chosen: unknown;
  onChoose(value: string): void;
}

function Choices({ label, choices, chosen, onChoose }: ChoicesProps): VNode {
  return (
    <fieldset class="choices">
      <legend>{label}</legend>
      {choices.map(([value, text = value]) => (
        <button
          key={value}
          type="button"
          class="button"
          aria-pressed={value === String(chosen)}
          onClick={() => onChoose(value)}
        >
          {text}
        </button>
      ))}
    </fieldset>
  );
}

interface NumberProps {
  label: string;
  value: number;
  max: number;
  onChoose(value: number): void;
}

/** What is typed stays as it is, with a word on what is wrong with it. */
function WholeNumber({ label, value, max, onChoose }: NumberProps): VNode {
  const [initial] = useState(value);
  const isValid = useSignal(true);
  const id = useId();
  return (
    <div>
      <label>
        {label}
        <input
          type="number"
          required
          min={1}
          max={max}
          defaultValue={initial}
          aria-invalid={!isValid.value}
          aria-describedby={id}
          onInput={({ currentTarget: { validity, valueAsNumber } }) => {
            isValid.value = validity.valid;
            if (validity.valid) onChoose(valueAsNumber);
          }}
        />
      </label>
      <p id={id} class="error" aria-live="polite">
        {!isValid.value && t.badNumber(max)}
      </p>
    </div>
  );
}

/** The query with another kind, and without what that kind cannot have. */
function withKind(query: Query, kind: Query): Query {
  const options = Object.entries({ ...query, ...kind }).filter(([, value]) => value !== "");
  const { size, variant } = Object.fromEntries(options);
  const kept = Object.fromEntries(options.filter(([name, value]) => goTogether({ size, variant, [name]: value })));
  return query.level && !kept.level ? { ...kept, level: "hard" } : kept;
}

interface OptionsProps {
  plan: Plan;
  change(changes: Partial<Plan>): void;
}

export function PrintOptions({ plan, change }: OptionsProps): VNode {
  const { query } = plan;
  const levels: Query = { ...game.presets, [RISING]: t.rising };
  const chooseKind = (kind: Query): void => change({ query: withKind(query, kind) });
  return (
    <>
      {query.seed !== undefined && (
        <>
          <KindsField chosen={query} choose={chooseKind} />
          {query.variant && (
            <Choices
              label={game.options.size.label}
              choices={[
                ["", game.options.size.values[9]],
                ["6", game.options.size.values[6]],
              ]}
              chosen={query.size ?? ""}
              onChoose={(size) => chooseKind({ size })}
            />
          )}
          {query.technique === undefined && (
            <Choices
              label={game.options.level.label}
              choices={[...levelsOf(query), RISING].map((level) => [level, levels[level]])}
              chosen={query.level ?? "medium"}
              onChoose={(level) => change({ query: { ...query, level } })}
            />
          )}
          <WholeNumber
            label={t.howMany(MOST.count)}
            value={plan.count}
            max={MOST.count}
            onChoose={(count) => change({ count })}
          />
          <Choices
            label={t.perSheet}
            choices={PER_PAGE.map((size) => [size])}
            chosen={plan.perPage}
            onChoose={(size) => change({ perPage: Number(size) })}
          />
        </>
      )}
      <PartSwitch plan={plan} change={change} part="solutions" />
      <details>
        <summary>{t.more}</summary>
        <label>
          {t.title}
          <input
            value={plan.title}
            maxLength={MAX_TITLE_LENGTH}
            onInput={({ currentTarget }) => change({ title: currentTarget.value })}
          />
        </label>
        <WholeNumber label={t.first} value={plan.first} max={MOST.first} onChoose={(first) => change({ first })} />
        {PARTS.slice(1).map((part) => (
          <PartSwitch key={part} plan={plan} change={change} part={part} />
        ))}
      </details>
    </>
  );
}

function PartSwitch({ plan, change, part }: OptionsProps & { part: (typeof PARTS)[number] }): VNode {
  return (
    <label class="part">
      <input
        type="checkbox"
        checked={shows(plan, part)}
        onChange={({ currentTarget }) => change({ parts: { ...plan.parts, [part]: currentTarget.checked } })}
      />
      {t.parts[part]}
    </label>
  );
}
