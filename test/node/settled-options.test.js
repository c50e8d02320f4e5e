import { expect } from "chai";
import { settleOptions } from "../../host/node/settled-options.ts";

const settle = (options) =>
  settleOptions({ port: 0, data: ".", chain: true, ...options });
const TURN = { turn: ["turn:relay.example:3478"], turnSecret: "s" };
const STATIC_PAGE = { pageUrl: "https://page.example/", publicPeers: true };

describe("the flags of a host", () => {
  it("draw no remark where each has its effect", () => {
    for (const options of [
      { confirmations: 2 },
      {
        lan: true,
        trustProxy: true,
        publicIp: "203.0.113.7",
        ...TURN,
        relayOnly: true,
      },
      { share: true, stun: ["stun:[2001:db8::1]:3478", "stun:stun.example"] },
      { ...STATIC_PAGE, signallingKey: "k" },
      { rpc: "https://node.example/", deployment: ".", allowRealStakes: true },
    ])
      expect(settle(options).notices).to.deep.equal([]);
  });

  it("each get a line where they have none", () => {
    for (const [options, ...expected] of [
      [
        { ...STATIC_PAGE, ...TURN, relayOnly: true },
        /^--turn .*parlour site/,
        /^--relay-only .*parlour site/,
      ],
      [TURN, /^--turn .*only this computer/],
      [{ publicIp: "203.0.113.7" }, /^--public-ip .*--lan/],
      [{ turnSecret: "s" }, /^--turn-secret .*without --turn/],
      [{ trustProxy: true }, /^--trust-proxy .*without --lan/],
      [
        { chain: false, confirmations: 2 },
        /^--confirmations .*without a chain/,
      ],
      [
        { ...STATIC_PAGE, refereeKeyFile: "k" },
        /^--referee-key-file .*without a chain/,
      ],
      [
        { bandLookup: "musicbrainz" },
        /^MusicBrainz asks.*--band-lookup-contact/,
      ],
      [{ allowRealStakes: true }, /^--allow-real-stakes .*without --rpc/],
      [
        { bandLookupUrl: "https://m.example/" },
        /^--band-lookup-url .*without --band-lookup/,
      ],
      [
        {
          ...STATIC_PAGE,
          signalling: "https://s.example/",
          stun: ["stun:s.example"],
        },
        /^--public-peers/,
      ],
      [
        { lan: true, ...TURN, turn: ["turns:relay.example"] },
        /no server over UDP/,
      ],
      [
        { lan: true, ...TURN, turn: ["turn:me:hush@relay.example"] },
        /^turn:…@relay.example is left out/,
      ],
    ]) {
      const { notices } = settle(options);
      expect(notices, JSON.stringify(options)).to.have.length(expected.length);
      notices.forEach((line, index) => expect(line).to.match(expected[index]));
    }
  });

  it("lose what would stop every WebRTC connection, and gain no other server for it", () => {
    const stun = [
      "stuns:a.example",
      "stun:a.example:70000",
      "stun:a.example?transport=udp",
    ];
    const { options, notices } = settle({
      share: true,
      stun,
      signallingKey: "k",
    });
    expect(options).to.include({ stun: undefined, signallingKey: undefined });
    expect(notices).to.have.length(4);
  });

  it("keep a tunnel's guests on the host's own signalling, which knows their addresses", () => {
    const { options, notices } = settle({
      share: true,
      signalling: "https://s.example/",
    });
    expect(options.signalling).to.equal(undefined);
    expect(notices.join()).to.match(
      /^--signalling has no effect with a tunnel/,
    );
  });
});
