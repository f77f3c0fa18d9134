// The site file: its fields, their JSON Schema, and the reader that checks one.

import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { problemOf } from "../../worker/http/problem.ts";
import { gameList } from "../../worker/http/routes.ts";
import { SERIES } from "../../worker/kit/daily.ts";
import { about, jsonSchemaOf, subschemaOf } from "../../worker/kit/descriptions.ts";
import { LANGUAGES } from "../../worker/kit/language.ts";
import { excerpt } from "../../worker/kit/message.ts";
import { type JsonSchema, readParameters } from "../../worker/kit/parameters.ts";
import type { PublishedGame } from "../../worker/kit/publish.ts";
import { customPuzzleOptions } from "../../worker/kit/puzzle.ts";
import { DEFAULT_SITE, gamesAt, type Site } from "../../worker/kit/site.ts";
import * as z from "../../worker/kit/zod.ts";
import { UsageError } from "../command.ts";
import { language, t } from "../messages/index.ts";

export interface Icon {
  readonly type: "png" | "svg";
  readonly bytes: Buffer;
}

/** A checked site file: the site, and the fields that are needed only to write its files. */
export interface SiteFile {
  readonly site: Site;
  /** "" if the file has no `url`. */
  readonly origin: string;
  readonly accent?: string;
  readonly icon?: Icon;
}

const WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];
const GAME_IDS = gameList.map(({ id }) => id);

/** Other characters in the path would have a meaning to the router, or be cut short by a chat app. */
function isAddress(text: string): boolean {
  try {
    const { origin, pathname, href } = new URL(text);
    const isPlain = /^(\/[\p{L}\p{N}_.~-]+)*\/?$/u.test(decodeURI(pathname)) && !/\.html?$/i.test(pathname);
    return isPlain && href === origin + pathname;
  } catch {
    return false;
  }
}

const text = (pattern: RegExp): z.ZodMiniString => z.string().check(z.regex(pattern));

const FIELDS = {
  $schema: about(z.string(), "Where an editor finds this schema."),
  name: about(
    z.string().check(z.maxLength(60), z.regex(/^[^\p{Cc}]*[^\s\p{Cc}][^\p{Cc}]*$/u)),
    "What the site is called, in place of Sameseed.",
  ),
  url: about(text(/^https?:\/\//).check(z.refine(isAddress)), "Its address. The page and the API live under its path."),
  series: about(text(SERIES), "Its dailies have the seeds {series}-{date}, and only those keep its streak."),
  games: about(
    z.array(z.enum(GAME_IDS)).check(
      z.minLength(1),
      z.refine((ids) => new Set(ids).size === ids.length),
    ),
    "Which games it has, in order.",
  ),
  daily: about(z.record(z.string(), z.unknown()), "Options for a game's daily, by weekday."),
  accent: about(text(/^#[0-9a-fA-F]{6}$/), "Its colour, as #rrggbb."),
  icon: about(text(/./), "A square PNG or SVG file beside this one. Chat apps and iPhones show only a PNG."),
  lang: about(z.enum(LANGUAGES), "The language of a first visit. Without it, the browser's."),
};

type Field = keyof typeof FIELDS;

const fileSchema = z.partial(z.strictObject(FIELDS));

/** The JSON Schema for editors. Unlike `fileSchema` it has the games' options, which each game checks itself. */
export function siteSchema(): JsonSchema {
  const closed = (entries: [string, JsonSchema][]): JsonSchema => ({
    type: "object",
    properties: Object.fromEntries(entries),
    additionalProperties: false,
  });
  const optionsOf = (game: PublishedGame): JsonSchema => {
    const seeded = Object.entries(game.options).filter(([name]) => !customPuzzleOptions(game).includes(name));
    return subschemaOf(z.strictObject(Object.fromEntries(seeded)), { io: "input" });
  };
  const weekOf = (id: string): JsonSchema => closed(WEEKDAYS.map((day) => [day, { $ref: `#/definitions/${id}` }]));
  const { properties, ...schema } = jsonSchemaOf(fileSchema, { target: "draft-7" });
  const { description } = jsonSchemaOf(FIELDS.daily);
  return {
    ...schema,
    title: "A Sameseed site",
    properties: { ...properties, daily: { description, ...closed(GAME_IDS.map((id) => [id, weekOf(id)])) } },
    definitions: Object.fromEntries(gameList.map((game) => [game.id, optionsOf(game)])),
  };
}

/** A value as JSON, cut to 100 characters, to be quoted in a message. */
const quote = (value: unknown): string => JSON.stringify(value).replace(/(?<=^.{100}).+/su, "…");

/** An object's entries. Throws if the value is no object, or has a field that is not in `names`. */
function membersOf(place: string, value: unknown, names?: readonly string[]): [string, unknown][] {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw new UsageError(t.site.wrongField(place || t.site.theFile, t.site.anObject, quote(value)));
  }
  const members = Object.entries(value);
  const [stray, held] = members.find(([name]) => names?.includes(name) === false) ?? [];
  if (stray === undefined) return members;
  throw new UsageError(t.site.noSuchField(`${place && `${place}.`}${excerpt(stray)}`, quote(held), names ?? []));
}

/** The options as the puzzle's canonical link has them, since the page knows a daily by its link. */
function optionsIn(place: string, game: PublishedGame, value: unknown): Record<string, string> {
  const texts = membersOf(place, value).map(([name, given]): [string, string] => [
    name,
    typeof given === "string" ? given : JSON.stringify(given),
  ]);
  const read = readParameters(game.options, texts);
  const named = read.ok ? game.name({ ...read.value, seed: "any" }) : read;
  if (!named.ok) throw new UsageError(t.site.at(`${place} ${quote(value)}`, problemOf(named, language, game).detail));
  const { seed: _, edition: __, ...options } = Object.fromEntries(new URLSearchParams(named.value.link.split("?")[1]));
  return options;
}

function dailiesIn(value: unknown, games: readonly PublishedGame[]): Site["daily"] {
  const ids = games.map(({ id }) => id);
  const weeks = membersOf("daily", value, ids).map(([id, week]) => {
    const days = new Map(membersOf(`daily.${id}`, week, WEEKDAYS));
    const game = games[ids.indexOf(id)];
    return [id, WEEKDAYS.map((day) => (days.has(day) ? optionsIn(`daily.${id}.${day}`, game, days.get(day)) : null))];
  });
  return Object.fromEntries(weeks);
}

function readBytes(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (error) {
    throw new UsageError(t.cannotRead(file, (error as Error).message.split(",")[0]));
  }
}

const PNG_START = Buffer.from("89504e470d0a1a0a0000000d49484452", "hex");

function iconAt(file: string): Icon {
  try {
    const bytes = readBytes(file);
    if (bytes.length > 32 && bytes.subarray(0, PNG_START.length).equals(PNG_START)) return { type: "png", bytes };
    // Without its namespace, a browser draws nothing.
    if (/<svg\s[^>]*xmlns\s*=/.test(String(bytes))) return { type: "svg", bytes };
    throw new UsageError(t.site.notAnIcon(file));
  } catch (error) {
    throw new UsageError(t.site.at("icon", (error as Error).message));
  }
}

function jsonIn(bytes: Buffer): unknown {
  try {
    // The decoder drops a byte order mark, and refuses GBK, which would garble a name.
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (error) {
    throw new UsageError(t.site.notJson((error as Error).message));
  }
}

function siteFileOf(json: unknown, folder: string): SiteFile {
  for (const [name, value] of membersOf("", json, Object.keys(FIELDS)) as [Field, unknown][]) {
    if (FIELDS[name].safeParse(value).success) continue;
    throw new UsageError(t.site.wrongField(name, t.site.expected(GAME_IDS, LANGUAGES)[name], quote(value)));
  }
  const { $schema: _, url, daily, accent, icon, ...facts } = fileSchema.parse(json);
  const address = url === undefined ? undefined : new URL(url);
  const site = { ...DEFAULT_SITE, ...facts, path: address?.pathname.replace(/\/$/, "") ?? "" };
  return {
    site: daily ? { ...site, daily: dailiesIn(daily, gamesAt(site, gameList)) } : site,
    origin: address?.origin ?? "",
    accent,
    icon: icon === undefined ? undefined : iconAt(resolve(folder, icon)),
  };
}

/** Throws a `UsageError` that names the first wrong field and its value. */
export function readSiteFile(file: string): SiteFile {
  const bytes = readBytes(file);
  try {
    return siteFileOf(jsonIn(bytes), dirname(file));
  } catch (error) {
    throw error instanceof UsageError ? new UsageError(t.site.at(file, error.message)) : error;
  }
}
