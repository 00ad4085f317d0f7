import { z } from "zod";
import { endpoint } from "../endpoint.ts";

export const getOpenApi = endpoint({
  method: "GET",
  path: "/openapi.json",
  summary: "This API, as an OpenAPI 3.1 document",
  caller: "anyone",
  response: z.looseObject({ openapi: z.string() }),
});

export const getReference = endpoint({
  method: "GET",
  path: "/reference",
  summary: "That document, as a page to read",
  caller: "anyone",
  response: "text/html",
});
