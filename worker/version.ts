/** The package's version. A test holds it to package.json, which not every host can import. */
export const VERSION = "1.2.0";
