// No `frame-ancestors`: any site may frame a page.
const policy = (...directives: string[]): string =>
  [
    "default-src 'none'",
    "script-src 'self'",
    "connect-src 'self'",
    "manifest-src 'self'",
    "base-uri 'none'",
    "form-action 'self'",
    ...directives,
  ].join("; ");

const PAGE_POLICY = policy("style-src 'self'", "img-src 'self'");
/** Swagger UI sets inline styles, keeps its icons in data URLs, and shows a picture that it fetched as a blob. */
const DOCS_POLICY = policy("style-src 'self' 'unsafe-inline'", "img-src 'self' data: blob:");

/** Files under this path have a hash of their content in their names. */
export const HASHED = "/assets/";
export const DOCS = "/docs";

/** The headers of everything outside /v1. The build writes the same ones into `_headers`, for static assets. */
export function pageHeaders(path: string): Record<string, string> {
  return {
    "content-security-policy": path.startsWith(DOCS) ? DOCS_POLICY : PAGE_POLICY,
    "cache-control": path.startsWith(HASHED) ? "public, max-age=31536000, immutable" : "no-cache",
    // A sandboxed frame has no origin, so to it even the page's own scripts are another site's.
    "access-control-allow-origin": "*",
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
  };
}
