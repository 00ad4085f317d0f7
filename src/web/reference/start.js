// A file of its own, since the content security policy allows no inline script.
globalThis.SwaggerUIBundle({
  url: "/openapi.json",
  dom_id: "main",
  deepLinking: true,
  displayOperationId: true,
  // It draws all that is open again at each click.
  docExpansion: "none",
  defaultModelsExpandDepth: 0,
  // Its default would send the document's address to swagger.io.
  validatorUrl: null,
});
