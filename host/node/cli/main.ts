import { inertLine } from "../terminal.ts";
import { program } from "./program.ts";
import { followLauncher } from "./shutdown.ts";

followLauncher();
// `parlour … | head` closes the pipe early, which is no error. A full disk is one, but must not end a host.
process.stdout.on("error", ({ code }: NodeJS.ErrnoException) => {
  if (code === "EPIPE") process.exit();
  process.exitCode = 1;
});

try {
  await program().parseAsync();
} catch (error) {
  const { message, stack = "" } =
    error instanceof Error ? error : new Error(String(error));
  // An outside game's author needs to know which of their rules threw.
  const place = /^ +(at .*\/dist\/game\.js:.*)/m.exec(stack)?.[1];
  const line = place ? `${message} ${place}` : message;
  console.error(`error: ${inertLine(line.replace(/\s*[\t\n\r]\s*/g, " "))}`);
  process.exitCode = 1;
}
// WebRTC's threads and PeerServer's timers would keep the process alive.
process.stdout.write("", () => process.exit());
