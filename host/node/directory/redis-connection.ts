import { createClient } from "redis";
import type { Log } from "../../rooms/ports/index.ts";

const COMMAND_TIMEOUT_MS = 1000;
const CONNECT_TIMEOUT_MS = 3000;

export type Redis = ReturnType<typeof clientFor>;

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- its type is a page long
function clientFor(url: string) {
  return createClient({
    url,
    // The client would ask for version 3 of the protocol, which Redis has only from 6.0.
    RESP: 2,
    disableOfflineQueue: true,
    socket: { connectTimeout: CONNECT_TIMEOUT_MS, reconnectStrategy: false },
  });
}

async function withTimeout<Result>(
  ms: number,
  work: Promise<Result>,
): Promise<Result> {
  const late = Promise.withResolvers<never>();
  // Wait one more turn of the event loop, for an answer that came while this process was busy.
  const timer = setTimeout(
    () => setImmediate(late.reject, new Error("no answer in time")),
    ms,
  );
  return Promise.race([work, late.promise]).finally(() => clearTimeout(timer));
}

/** A Redis client that fails fast: after one failure or time-out it is down until `reconnect`. */
export class RedisConnection {
  readonly #url: string;
  readonly #log: Log;
  #redis: Redis | null = null;
  #reportedDown = false;

  constructor(url: string, log: Log) {
    // The address may hold a password, so the message does not repeat it.
    if (!/^rediss?:\/\/[^/]+(\/\d*)?$/.test(URL.parse(url)?.href ?? "")) {
      throw new Error(
        "--redis needs an address such as redis://127.0.0.1:6379.",
      );
    }
    this.#url = url;
    this.#log = log;
  }

  /** Connects if it is down. True if that made a new connection. */
  async reconnect(): Promise<boolean> {
    if (this.#redis) return false;
    const redis = clientFor(this.#url);
    redis.on("error", (error: unknown) => this.#disconnect(redis, error));
    try {
      await withTimeout(
        CONNECT_TIMEOUT_MS,
        redis.connect().then(() => redis.ping()),
      );
    } catch (error) {
      this.#disconnect(redis, error);
      return false;
    }
    this.#redis = redis;
    return true;
  }

  /** Undefined if Redis is down, fails or is slow. */
  async run<Result>(
    work: (redis: Redis) => Promise<Result>,
  ): Promise<Result | undefined> {
    const redis = this.#redis;
    if (!redis) return undefined;
    try {
      return await withTimeout(COMMAND_TIMEOUT_MS, work(redis));
    } catch (error) {
      this.#disconnect(redis, error);
      return undefined;
    }
  }

  /** Called once a write has gone through, as a full or read-only Redis still connects. */
  noteWorking(): void {
    if (this.#reportedDown) this.#log.info({}, "Redis is back");
    this.#reportedDown = false;
  }

  close(): void {
    this.#reportedDown = true;
    if (this.#redis) this.#disconnect(this.#redis, null);
  }

  #disconnect(redis: Redis, error: unknown): void {
    if (redis.isOpen) redis.destroy();
    if (this.#redis && this.#redis !== redis) return;
    this.#redis = null;
    if (this.#reportedDown) return;
    this.#reportedDown = true;
    const { message, code } = error as NodeJS.ErrnoException;
    const facts = { cause: message || code };
    this.#log.error(
      facts,
      "Redis is unreachable: hosting alone until it is back",
    );
  }
}
