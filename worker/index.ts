import { createSite } from "./http/site.ts";
import { warmUp } from "./http/warm-up.ts";

interface Bindings {
  readonly ASSETS: { fetch(url: string): Promise<Response> };
}

warmUp();

export default createSite<Bindings>(async (path, { ASSETS }) => {
  // The binding looks at the path alone.
  const response = await ASSETS.fetch(`https://assets.invalid${path}`);
  return response.ok ? response : null;
});
