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

/** The punctuation that ends a sentence, a quotation or a piece of Markdown. */
const CLOSING = /[\p{P}\p{S}\s]+$/u;

/** A value without the sentence that a chat let run into it. A seed is any text, so it is never touched. */
function mendValue(name: string, value: string): string {
  if (name === "seed") return value;
  // Moves may be written in Chinese. Every other value is ASCII.
  const [own] = name === "moves" ? [value] : value.trim().split(/[\s?#]|[^\p{ASCII}\p{N}]/u);
  // A grid may end in dots of its own, but then it has others too.
  return (/\.\w/.test(own) ? own.replace(/[^\w.]+$/, "") : own.replace(CLOSING, "")) || value;
}

function withPairs(url: URL, pairs: string[][]): URL {
  return Object.assign(new URL(url), { search: String(new URLSearchParams(pairs)) });
}

/** Undoes `&amp;` and an encoded "#", and drops tracking parameters. `known` names are never taken for those. */
export function mendNames({ href }: URL, known: readonly string[]): URL {
  const url = new URL(href.replace(/&(amp(;|%3B))+/gi, "&").replace(/%23(?=v\d+-)/, "#"));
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
