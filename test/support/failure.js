/** The sentence that a promise rejects with. */
export function failureOf(promise) {
  return promise.then(
    () => "It did not fail.",
    (error) => error.message,
  );
}
