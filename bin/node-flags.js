/**
 * The flags that Node gets for a command. A host's young objects die within one move, so it keeps
 * V8's nursery small, which would otherwise grow by 100 MiB under load, and needs one V8 helper thread.
 * @param {string | undefined} command
 * @returns {string[]}
 */
export function nodeFlags(command) {
  const light = ["--max-semi-space-size=2", "--v8-pool-size=1"];
  return [
    "--disable-warning=ExperimentalWarning",
    ...(command === "serve" ? light : []),
  ];
}
