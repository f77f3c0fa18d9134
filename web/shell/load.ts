import { loadLocales } from "./language.ts";

/**
 * The one way to load code on demand, as Biome checks. It resolves when the module and all its text are there.
 *
 * @example
 * const { Share } = await load(import("./share.tsx"));
 */
export async function load<Module>(importing: Promise<Module>): Promise<Module> {
  const module = await importing;
  await loadLocales();
  return module;
}
