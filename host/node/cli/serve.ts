import { Command, Option } from "commander";
import type { HostOptions } from "../options.ts";
import type { RunningHost } from "../start-host.ts";
import { print } from "../terminal.ts";
import { announce, announceReopened } from "./announce.ts";
import {
  folderUrl,
  iceUrls,
  ipAddress,
  limitOverrides,
  portNumber,
  webUrl,
  wholeNumberFrom,
} from "./arguments.ts";
import { dataOption } from "./data-option.ts";
import { addWithVariable } from "./environment.ts";
import { gameOption } from "./games.ts";
import { peerOptions } from "./peer-options.ts";
import { onShutdown } from "./shutdown.ts";

const DEFAULT_PORT = 7420;

function serveOptions(): Option[] {
  const flag = (flags: string, help: string): Option => new Option(flags, help);
  return [
    flag("--port <n>", "the HTTP port; 0 picks a free one")
      .argParser(portNumber)
      .default(DEFAULT_PORT),
    dataOption(),
    gameOption(),
    flag("--lan", "let this computer's network join"),
    flag(
      "--share",
      "let anyone join, through a Cloudflare tunnel that needs no account",
    ),
    flag(
      "--tunnel <name>",
      "share through your named tunnel, whose address is --public-url",
    ),
    flag("--no-chain", "no practice chain: nothing is owned or staked"),
    flag("--rpc <url>", "use a deployed chain at this RPC address"),
    flag("--deployment <path>", "Ignition's deployment folder for that chain"),
    flag(
      "--confirmations <n>",
      "how many blocks deep deposits must be: 1 on the practice chain, else 3",
    ).argParser(wholeNumberFrom(1, 64)),
    flag(
      "--referee-key-file <path>",
      "the key that signs results; else one is generated",
    ),
    flag(
      "--allow-real-stakes",
      "offer stakes on a chain that is not a known test chain",
    ),
    flag("--free-skills", "offer Friendly rooms on a deployed chain too"),
    flag(
      "--udp-port <n>",
      "the WebRTC port, if not the HTTP port's number",
    ).argParser(portNumber),
    flag(
      "--public-url <url>",
      "this host's address behind a reverse proxy",
    ).argParser(folderUrl),
    flag(
      "--public-ip <ip>",
      "the outside address that reaches the UDP port",
    ).argParser(ipAddress),
    flag("--trust-proxy", "believe X-Forwarded-For from another machine"),
    ...peerOptions(),
    flag(
      "--page-url <url>",
      "a static copy of the page, for invites",
    ).argParser(folderUrl),
    flag("--turn <urls>", "TURN servers for guests").argParser(iceUrls("turn")),
    flag("--turn-secret <secret>", "coturn's static-auth-secret"),
    flag("--relay-only", "make guests' WebRTC go through TURN"),
    flag(
      "--secret <secret>",
      "opens /proof and /metrics; else one is generated",
    ),
    flag(
      "--redis <url>",
      "share rooms' codes, list and quick match with other hosts",
    ),
    flag(
      "--directory-key <secret>",
      "the same on all those hosts: hides room codes from Redis",
    ),
    flag(
      "--band-lookup <service>",
      "ask about band names that this host lacks",
    ).choices(["musicbrainz"]),
    flag("--band-lookup-url <url>", "a mirror of that service").argParser(
      webUrl,
    ),
    flag(
      "--band-lookup-contact <contact>",
      "your email or URL, which MusicBrainz asks for",
    ),
    flag("--limit <name=n>", "change a limit").argParser(limitOverrides),
    flag("--log-level <level>", "how much JSON is logged to stderr")
      .choices(["info", "error", "silent"])
      .default("info"),
  ];
}

async function serve(options: HostOptions): Promise<void> {
  (await import("./light-globals.ts")).useLightGlobals();
  (await import("./light-peerjs.ts")).useLightPeerjs();
  const { startHost } = await import("../start-host.ts");
  const running: RunningHost = await startHost(options, {
    progress: print,
    waitsForChain: false,
    onReopened: (previousUrl) =>
      void announceReopened(running, options, previousUrl),
  });
  const { log } = running.host.services;
  // Every match is in the journal, so a stray error in a library is no reason to end them all.
  process.on("uncaughtException", (err) =>
    log.error({ err }, "uncaught error"),
  );
  onShutdown(running.stop);
  await announce(running, options);
  await new Promise(() => {});
}

function withServeOptions(name: string, description: string): Command {
  const command = new Command(name).description(description);
  for (const option of serveOptions()) addWithVariable(command, option);
  return command;
}

export function serveCommand(): Command {
  return withServeOptions("serve", "host the games").action(serve);
}

export function doctorCommand(): Command {
  const does = "check what `serve` needs, given the same flags and variables";
  return withServeOptions("doctor", does).action(
    async (options: HostOptions) => {
      const { doctor } = await import("../doctor/doctor.ts");
      await doctor(options, print);
    },
  );
}
