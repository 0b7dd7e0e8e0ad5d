// All that the page takes from nostr-tools and Trystero. The build bundles it into one file.
export { AbstractRelay } from "nostr-tools/abstract-relay";
export { decrypt, encrypt } from "nostr-tools/nip44";
export { finalizeEvent, getPublicKey } from "nostr-tools/pure";
// One connection, without Trystero's rooms, which announce themselves to the relays all the time.
export { default as createPeer } from "./node_modules/@trystero-p2p/core/dist/peer.mjs";

/** The library rejects with a bare string, which Python cannot await. */
export const connect = (relay) => relay.connect().then(() => true, () => false);
