import { loadLocales } from "./language.ts";

/**
 * The one way to load code on demand, as Biome checks. It resolves when the module and all its text are there.
 * Say `hasText: false` for a module that must not wait for the text of others.
 *
 * @example
 * const { Share } = await load(import("./share.tsx"));
 */
export async function load<Module>(importing: Promise<Module>, { hasText = true } = {}): Promise<Module> {
  const module = await importing;
  if (hasText) await loadLocales();
  return module;
}
