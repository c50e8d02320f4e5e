import { Option } from "commander";
import { folderUrl, iceUrls } from "./arguments.ts";

/** The flags that say how pages find their peers. */
export function peerOptions(): Option[] {
  return [
    new Option("--signalling <url>", "use this outside PeerServer").argParser(
      folderUrl,
    ),
    new Option("--signalling-key <key>", "that PeerServer's key"),
    new Option("--stun <urls>", "STUN servers").argParser(iceUrls("stun")),
    new Option(
      "--public-peers",
      "use PeerJS's public signalling and Google's public STUN server",
    ),
  ];
}
