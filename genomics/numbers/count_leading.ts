/** How many items come before the first that fails `test`, by binary search. None after that one may pass. */
export function countLeading<T>(items: readonly T[], test: (item: T) => boolean): number {
  let low = 0;
  for (let high = items.length; low < high;) {
    const middle = (low + high) >> 1;
    if (test(items[middle])) low = middle + 1;
    else high = middle;
  }
  return low;
}
