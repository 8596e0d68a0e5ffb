// Opens the game in an address that ends in `#game=` and a record.

const MARKER = "#game=";

/**
 * Takes the game out of the address, so that a reload does not bring it again.
 * @returns {string | undefined}
 */
export function takeLink() {
  const link = location.hash;
  if (!link.startsWith(MARKER)) return undefined;
  history.replaceState(history.state, "", location.pathname + location.search);
  return link;
}
