import { pageConfig } from "../room/hosts.ts";
import { stakeBook } from "./stake-book.svelte.ts";

/** Opening the book is what starts it reading the chain. */
export async function watchStakes(): Promise<void> {
  stakeBook((await pageConfig()).chain);
}
