import { getPath } from "hono/utils/url";

/** Far longer than any route, under any prefix, even with every letter percent-encoded. */
const MAX_DECODED_PATH = 300;

/**
 * Options for whichever Hono app meets a request first. Hono decodes a path piece by piece, and catches an exception for
 * each piece that is not UTF-8, so a path that can be no route is left as it came.
 */
export const ROUTING = {
  getPath(request: Request): string {
    const path = request.url.match(/^[^/]*\/\/[^/]*([^?#]*)/)?.[1] ?? "";
    return path.length > MAX_DECODED_PATH ? path : getPath(request);
  },
};
