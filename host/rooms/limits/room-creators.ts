/** Which client address each open room was made from. An unknown address is not counted. */
export class RoomCreators {
  readonly #addressByCode = new Map<string, string>();
  readonly #codesByAddress = new Map<string, Set<string>>();

  codesOf(address: string | null): string[] {
    return address === null
      ? []
      : [...(this.#codesByAddress.get(address) ?? [])];
  }

  add(code: string, address: string | null): void {
    if (address === null) return;
    this.#addressByCode.set(code, address);
    const codes = this.#codesByAddress.get(address) ?? new Set();
    this.#codesByAddress.set(address, codes.add(code));
  }

  remove(code: string): void {
    const address = this.#addressByCode.get(code);
    if (address === undefined) return;
    this.#addressByCode.delete(code);
    const codes = this.#codesByAddress.get(address);
    codes?.delete(code);
    if (codes?.size === 0) this.#codesByAddress.delete(address);
  }
}
