// Stands in for peerjs's webrtc-adapter, whose shims are for media and for browsers too old to
// run this page. peerjs reads only these two fields, and its data channels depend on neither.
export default { browserDetails: { browser: "unknown", version: 0 } };
