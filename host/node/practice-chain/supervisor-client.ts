import { fork } from "node:child_process";
import { extname, join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import {
  RPC_TIMEOUT_MS,
  RpcError,
  STILL_STARTING,
  UNAVAILABLE,
} from "../../chain/rpc.ts";
import type { Rpc } from "../../chain/rpc.ts";
import type {
  SupervisorMessage,
  SupervisorRequest,
} from "./anvil-supervisor.ts";
import type { Genesis } from "./saved-chain.ts";

export interface SupervisorClient {
  /** Resolves when a saved chain's replay begins. */
  restoring: Promise<Genesis>;
  /** With any contracts that this start has added. */
  ready: Promise<Genesis>;
  /** Resolves when the supervisor has gone. "failed" is a start that it gave up, and would again. */
  ended: Promise<"failed" | "exited">;
  /** Waits a little for `ready`, and else rejects with an `RpcError` that says why. */
  answering(): Promise<void>;
  rpc: Rpc;
  close(): Promise<void>;
}

const SUPERVISOR_SCRIPT = join(
  import.meta.dirname,
  `anvil-supervisor${extname(import.meta.filename)}`,
);

/** Enough for a short replay to go unnoticed, and within a caller's own time limit. */
const STARTING_WAIT_MS = 3000;

const unavailable = (message: string): RpcError =>
  new RpcError({ code: UNAVAILABLE, message });

function killIfAlive(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has gone already.
  }
}

/** Starts one supervisor process. */
export function forkSupervisor(
  folder: string,
  progress: (line: string) => void,
): SupervisorClient {
  const supervisor = fork(SUPERVISOR_SCRIPT, [folder], {
    execArgv: [],
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  const ready = Promise.withResolvers<Genesis>();
  const restoring = Promise.withResolvers<Genesis>();
  const ended = Promise.withResolvers<"failed" | "exited">();
  const waiting = new Map<number, PromiseWithResolvers<unknown>>();
  const notAnswering = unavailable("The practice chain is not answering.");
  let stage: "starting" | "ready" | "failed" = "starting";
  let anvilPid: number | undefined;
  let lastId = 0;

  async function close(): Promise<void> {
    if (supervisor.connected) supervisor.disconnect();
    await ended.promise;
  }

  function fail(cause: string): void {
    ready.reject(new Error(`The practice chain could not start: ${cause}.`));
  }

  function end(cause: string): void {
    fail(cause);
    for (const call of waiting.values()) call.reject(notAnswering);
    ended.resolve(stage === "failed" ? stage : "exited");
  }

  supervisor.on("message", (message: SupervisorMessage) => {
    switch (message.type) {
      case "anvil":
        anvilPid = message.pid;
        return;
      case "progress":
        return progress(message.line);
      case "restoring":
        return restoring.resolve(message.genesis);
      case "ready":
        stage = "ready";
        return ready.resolve(message.genesis);
      case "failed":
        stage = "failed";
        fail(message.cause);
        return void close();
      case "result":
        return waiting.get(message.id)?.resolve(message.result);
      case "fault":
        return waiting.get(message.id)?.reject(new RpcError(message.fault));
    }
  });
  supervisor.on("error", (error) => end(error.message));
  supervisor.once("exit", (_code, signal) => {
    // A supervisor that was killed outright had no chance to end anvil.
    if (signal && anvilPid) killIfAlive(anvilPid);
    end("its process ended");
  });

  async function answering(): Promise<void> {
    if (stage === "starting") {
      const patience = pause(STARTING_WAIT_MS, undefined, { ref: false });
      await Promise.race([ready.promise.catch(() => null), patience]);
    }
    if (stage === "starting") throw unavailable(STILL_STARTING);
    if (stage === "failed")
      throw unavailable(
        "The practice chain could not start. Whoever runs the host has been told why.",
      );
  }

  const rpc: Rpc = async (method, params) => {
    await answering();
    const request: SupervisorRequest = { id: ++lastId, method, params };
    const call = Promise.withResolvers<unknown>();
    const giveUp = (): void => call.reject(notAnswering);
    const timer = setTimeout(giveUp, RPC_TIMEOUT_MS);
    waiting.set(request.id, call);
    supervisor.send(request, (error) => error && giveUp());
    return call.promise.finally(() => {
      clearTimeout(timer);
      waiting.delete(request.id);
    });
  };

  return {
    restoring: restoring.promise,
    ready: ready.promise,
    ended: ended.promise,
    answering,
    rpc,
    close,
  };
}
