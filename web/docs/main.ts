import SwaggerUI from "swagger-ui-dist/swagger-ui-es-bundle.js";
import "swagger-ui-dist/swagger-ui.css";
import "./docs.css";

// Without `validatorUrl: null` it would send the document's address to another origin.
SwaggerUI({
  dom_id: "#reference",
  url: "/v1/openapi.json",
  validatorUrl: null,
  tryItOutEnabled: true,
  deepLinking: true,
});
