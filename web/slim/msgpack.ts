// Stands in for peerjs's MessagePack library. Parlour's channels are raw, so it is never called.
function leftOut(): never {
  throw new Error("MessagePack is not part of this build.");
}

export { leftOut as decodeMultiStream, leftOut as Encoder };
