/** Why a request was turned down: a code for programs and a sentence fit to show. */
export interface Refusal {
  code: string;
  message: string;
}

/** Makes a `refuse(code)` function from a table of sentences. */
export function refusals<Code extends string>(
  sentences: Record<Code, string>,
): (code: Code, message?: string) => Refusal {
  return (code, message = sentences[code]) => ({ code, message });
}

export function isRefusal(value: unknown): value is Refusal {
  return (
    typeof value === "object" &&
    value !== null &&
    "code" in value &&
    "message" in value
  );
}
