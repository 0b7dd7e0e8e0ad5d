// All that the page takes from Trystero. The build bundles it into one file.
export * from "@trystero-p2p/nostr";
