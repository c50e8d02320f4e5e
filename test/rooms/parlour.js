import { expect } from "chai";
import { memoryHost } from "../support/memory-host.js";

/** Gives `open(options)`. Each host that it opens is stopped after the test, and must have logged no error. */
export function memoryHosts() {
  const opened = [];
  afterEach(async () => {
    for (const parlour of opened.splice(0)) {
      await parlour.stop();
      if (!parlour.expectsErrors) expect(parlour.errors).to.deep.equal([]);
    }
  });
  return async (options) => {
    opened.push(await memoryHost(options));
    return opened.at(-1);
  };
}

/** Sends raw text on a person's connection, and gives the frames that come back. */
export async function sendRaw(person, frame) {
  const heard = person.frames.length;
  person.channel.send(
    typeof frame === "string" ? frame : JSON.stringify(frame),
  );
  await person.parlour.settle();
  return person.frames.slice(heard).map((text) => JSON.parse(text));
}
