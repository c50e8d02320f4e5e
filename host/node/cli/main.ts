import { program } from "./program.ts";
import { followLauncher } from "./shutdown.ts";

followLauncher();
// `parlour … | head` closes the pipe early, which is no error.
process.stdout.on("error", () => process.exit());

try {
  await program().parseAsync();
} catch (error) {
  const message = error instanceof Error ? error.message : String(error);
  console.error(`error: ${message.replace(/\s*\p{Cc}+\s*/gu, " ")}`);
  process.exitCode = 1;
}
// WebRTC's threads and PeerServer's timers would keep the process alive.
process.stdout.write("", () => process.exit());
