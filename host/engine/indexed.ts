/** `list[index]`, for an index that the rules guarantee. */
export function nth<Item>(list: ArrayLike<Item>, index: number): Item {
  const item = list[index];
  if (item === undefined) throw new RangeError(`Nothing at index ${index}`);
  return item;
}
