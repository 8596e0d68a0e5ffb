// Opens the game in an address that ends in `#game=` and a record.

const MARKER = "#game=";

/**
 * Takes the fragment out of the address, so that a reload does not bring its game again.
 * @returns {string | undefined} The fragment, if it is a game.
 */
export function takeLink() {
  const link = location.hash;
  if (link) history.replaceState(history.state, "", location.pathname + location.search);
  return link.startsWith(MARKER) ? link : undefined;
}
