import express from "express";
import type { RequestHandler, Response } from "express";

export function sendRefusal(
  response: Response,
  status: number,
  code: string,
  message: string,
): void {
  response
    .status(status)
    .set("Cache-Control", "no-store")
    .json({ code, message });
}

/** Parses a JSON body, or answers for itself with the reason it could not. */
export function jsonBody(maxBytes: number): RequestHandler {
  const parse = express.json({ limit: maxBytes });
  return (request, response, next) => {
    if (!request.is("json"))
      return sendRefusal(
        response,
        415,
        "not-json",
        "Send the body as application/json.",
      );
    parse(request, response, (error?: { status?: number }) => {
      if (!error) return next();
      if (error.status === 413)
        sendRefusal(
          response,
          413,
          "too-large",
          `The body is over the limit of ${maxBytes} bytes.`,
        );
      else
        sendRefusal(response, 400, "not-json", "The body is not valid JSON.");
    });
  };
}
