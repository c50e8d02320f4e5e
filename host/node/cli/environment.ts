import type { Command, Option } from "commander";

const OFF = /^(|0|false|no|off)$/i;

/** Gives a flag its PARLOUR_* variable: `--udp-port` has PARLOUR_UDP_PORT. */
export function addWithVariable(command: Command, option: Option): void {
  const name = (option.long ?? "").slice(2).replaceAll("-", "_");
  const variable = `PARLOUR_${name.toUpperCase()}`;
  const value = process.env[variable];
  // Commander takes any defined variable as set, even PARLOUR_LAN=false or an empty one.
  const isUnset = option.required ? value === "" : OFF.test(value ?? "");
  if (isUnset) Reflect.deleteProperty(process.env, variable);
  command.addOption(option.env(variable));
}
