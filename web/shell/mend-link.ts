/** What chat apps, social sites, mail and advertisers add to a link. No option may ever have such a name. */
const TRACKING = new RegExp(
  `^(${[
    "(utm|share|mc|pk|mtm|hsa|wx|xhs|tt|oly|vero|ga|gad)_.*|_.*|.*clid|[gw]braid|srsltid|mkt_tok|igsh(id)?|mibextid|trk.*",
    "ref(_.*|er|err?er)?|source|src|si|s|t|feature|usp|usg|spm.*|scm|share[a-z]*|amp|",
    // WeChat, QQ, Weibo, DingTalk and other Chinese apps.
    "from.*|isappinstalled|(sub|a)?scene|clicktime|enterid|sessionid|nsukey|(export|pass_)?(key|ticket)|nettype|devicetype",
    "continueflag|tdsourcetag|adtag|sourcetype|wm|luicode|lfid|launchid|dt_.*|dd_.*|vd_source|unique_k|bbid|ts|timestamp",
  ].join("|")})$`,
);

/** The punctuation that ends a sentence, a quotation or some Markdown. The look behind keeps the search linear. */
const CLOSING = /(?<![\p{P}\p{S}\s])[\p{P}\p{S}\s]+$/u;

/** A value without the sentence that a chat let run into it. A seed is any text, so it is never touched. */
function mendValue(name: string, value: string): string {
  if (name === "seed") return value;
  // Moves may be written in Chinese. Every other value is ASCII.
  const [own] = name === "moves" ? [value] : value.trim().split(/[\s?#]|[^\p{ASCII}\p{N}]/u);
  // A grid may end in dots of its own, but then it has others too.
  return (/\.\w/.test(own) ? own.replace(/(?<![^\w.])[^\w.]+$/, "") : own.replace(CLOSING, "")) || value;
}

function withPairs(url: URL, pairs: string[][]): URL {
  return Object.assign(new URL(url), { search: String(new URLSearchParams(pairs)) });
}

/** A query that was escaped once too often, or whose marks became full-width, as it was before. */
const unescaped = (query: string): string =>
  query
    .replace(/%26|%3F|\?|%EF%BC%(86|9F)/gi, "&")
    .replace(/%3D|%EF%BC%9D/gi, "=")
    .replace(/%25(?=[0-9a-f]{2})/gi, "%");

/** The link as it was sent if a chat has escaped its seed twice, or has let the other parameters run into the seed. */
export const withSeedUnescaped = ({ href }: URL): URL => new URL(href.replace(/(?<=[?&]seed=)[^&#]*/, unescaped));

/** Undoes `&amp;`, escaped options and an encoded "#", and drops tracking parameters. `known` names are never taken for those. */
export function mendNames({ href }: URL, known: readonly string[]): URL {
  const url = new URL(href.replace(/&(amp(;|%3B))+/gi, "&").replace(/%23(?=v\d+-)/, "#"));
  url.search = url.search.replace(/(?<=[?&])(?!seed=)[^&]+/g, unescaped);
  const pairs = [...url.searchParams].map(([name, value]) => [name.toLowerCase().replace(CLOSING, ""), value]);
  return withPairs(
    url,
    pairs.filter(([name]) => known.includes(name) || !TRACKING.test(name)),
  );
}

/** Cuts off the text that followed the link without a space: `bot=easy。` becomes `bot=easy`. */
export const mendValues = (url: URL): URL =>
  withPairs(
    url,
    [...url.searchParams].map(([name, value]) => [name, mendValue(name, value)]),
  );
