/** Promises over a client that only calls back. Call `changed` whenever its state has. */
export function watched() {
  const waiting = new Set();
  return {
    changed() {
      for (const look of waiting) look();
    },
    until: (test) =>
      new Promise((resolve) => {
        const look = () => test() && waiting.delete(look) && resolve();
        waiting.add(look);
        look();
      }),
  };
}
