// The build calls this for every `import()`, in place of Vite's helper, which serves older browsers at thrice the size.

/** The document's own style sheets count as fetched. A second link to one would change the order of the cascade. */
const fetching = new Map<string | null, unknown>([...document.styleSheets].map(({ href }) => [href, href]));

/** Resolves when a style sheet applies, and at once for a script, since the import itself waits for that. */
function fetchFile(href: string): Promise<unknown> {
  const isStyle = href.endsWith(".css");
  const link = document.createElement("link");
  Object.assign(link, { rel: isStyle ? "stylesheet" : "modulepreload", crossOrigin: "", href });
  document.head.append(link);
  return new Promise((resolve, reject) => {
    if (!isStyle) resolve(href);
    link.onload = resolve;
    link.onerror = () => {
      // The next import asks again.
      link.remove();
      fetching.delete(href);
      reject(new Error(href));
    };
  });
}

/** Fetches all of a module's files side by side, and then imports it. All built files are in one folder. */
export async function __vitePreload<Module>(load: () => Promise<Module>, files: string[] = []): Promise<Module> {
  const hrefs = files.map((file) => new URL(file, import.meta.url).href);
  for (const href of hrefs) if (!fetching.has(href)) fetching.set(href, fetchFile(href));
  await Promise.all(hrefs.map((href) => fetching.get(href)));
  return load();
}
