// Tests that need a network of their own: one with an address other than loopback, a firewall that
// they may change, and no way out.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";

export const OWN_ADDRESS = "10.77.0.1";
export const isInsideNamespace = process.env.PARLOUR_TEST_NAMESPACE === "1";

const UNSHARE =
  process.getuid?.() === 0 ? ["--net"] : ["--net", "--map-root-user"];
const PATH = `${process.env.PATH}:/usr/sbin:/sbin`;
// Browsers gather candidates only on an interface with a default route, so there is one to nowhere.
const SET_UP = `
  ip link set lo up
  ip link add lan type veth peer name nowhere
  ip address add ${OWN_ADDRESS}/24 dev lan
  ip link set lan up
  ip link set nowhere up
  ip route add default dev lan
  exec "$@"`;

/** Which of these programs are not installed. `unshare` counts as missing where it is not allowed. */
export function missingPrograms(names) {
  const fails = (command, args) =>
    spawnSync(command, args, { env: { PATH } }).status !== 0;
  return [
    ...(fails("unshare", [...UNSHARE, "true"]) ? ["unshare --net"] : []),
    ...["ip", "nft", ...names].filter((name) =>
      fails("sh", ["-c", `command -v ${name}`]),
    ),
  ];
}

/** Runs Node with these arguments in a new namespace, and gives its exit code. */
export async function nodeInNamespace(args) {
  const command = [
    ...UNSHARE,
    "sh",
    "-euc",
    SET_UP,
    "sh",
    process.execPath,
    ...args,
  ];
  const env = { ...process.env, PATH, PARLOUR_TEST_NAMESPACE: "1" };
  const [code] = await once(
    spawn("unshare", command, { env, stdio: "inherit" }),
    "exit",
  );
  return code;
}

function runInside(prefix, script, input) {
  if (!isInsideNamespace)
    throw new Error("This would change the machine's own network.");
  const [command, ...args] = [...prefix, "sh", "-euc", script];
  execFileSync(command, args, { input });
}

/** Replaces the rules for arriving packets, and for leaving ones. `prefix` enters another namespace. */
export function filterPackets(arriving, prefix = [], leaving = []) {
  const chain = (hook, rules) =>
    [
      `chain ${hook} {`,
      `type filter hook ${hook} priority 0`,
      ...rules,
      "}",
    ].join("\n");
  const table = [chain("input", arriving), chain("output", leaving)].join("\n");
  runInside(
    prefix,
    "nft -f -",
    `flush ruleset\ntable inet test {\n${table}\n}\n`,
  );
}

/** A second namespace, joined to this one by the link `far`. Commands run there behind `prefix`. */
export async function farSide() {
  const keeper = spawn("unshare", ["--net", "sh", "-c", "echo; read _"]);
  await once(keeper.stdout, "data");
  const prefix = ["nsenter", "--net", "--target", String(keeper.pid)];
  runInside(
    [],
    `ip link add far type veth peer name far netns ${keeper.pid}
    ip address add 10.77.1.1/24 dev far
    ip link set far up`,
  );
  runInside(
    prefix,
    `ip link set lo up
    ip address add 10.77.1.2/24 dev far
    ip link set far up
    ip route add default via 10.77.1.1`,
  );
  return {
    prefix,
    close: () => runInside([], "ip link delete far") ?? keeper.stdin.end(),
  };
}
