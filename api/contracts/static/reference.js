/** Starts Swagger UI on this server's contract. */

SwaggerUIBundle({
  url: "/openapi.json",
  dom_id: "#reference",
  deepLinking: true,
  tryItOutEnabled: true,
  persistAuthorization: true,
  displayOperationId: true,
  defaultModelsExpandDepth: 0,
  // Or the page would send the contract's address to an outside validator.
  validatorUrl: null,
});
