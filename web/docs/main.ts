import SwaggerUI from "swagger-ui-dist/swagger-ui-es-bundle.js";
import "swagger-ui-dist/swagger-ui.css";
import "./docs.css";

// Without `validatorUrl: null` it would send the document's address to another origin.
SwaggerUI({
  dom_id: "#reference",
  // From /docs/assets, under whatever path the site has.
  url: new URL(/* @vite-ignore */ "../../v1/openapi.json", import.meta.url).pathname,
  validatorUrl: null,
  tryItOutEnabled: true,
  deepLinking: true,
});
