const INTERRUPTED = 130;

let cleanUp: (() => Promise<void>) | undefined;
let stopping = false;

function shutDown(): void {
  // Ctrl-C reaches us twice: from the terminal, and forwarded by the launcher.
  if (stopping) return;
  stopping = true;
  if (!cleanUp) process.exit(INTERRUPTED);
  void cleanUp().finally(() => process.exit(0));
}

/** Ends the process when the launcher that started it dies. */
export function followLauncher(): void {
  process.on("disconnect", shutDown);
  process.channel?.unref();
}

/** Runs `task` on Ctrl-C, SIGTERM or the launcher's death, then exits. */
export function onShutdown(task: () => Promise<void>): void {
  cleanUp = task;
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, shutDown);
  }
}
