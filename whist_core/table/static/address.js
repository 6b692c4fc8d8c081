// What a table needs of the page's address: a link to follow, and where shared deals open.

// Python refuses a link well short of this, and a much longer message would close the connection.
const MOST_OF_A_FRAGMENT = 100_000;

/** The address's fragment, if it is a link that this table follows. Mail may have encoded its "=". */
export function fragmentFor({ follows }) {
  const fragment = location.hash.slice(0, MOST_OF_A_FRAGMENT).replace(/^(#\w+)%3D/i, "$1=");
  return follows.some((name) => fragment.startsWith(`#${name}=`)) ? fragment : "";
}

/** With no query or password, so that a link holds nobody's token or key. */
export function dealsPage() {
  const address = document.querySelector("[data-whist-deals]")?.dataset.whistDeals;
  if (!address) return "";
  const { origin, pathname } = new URL(address, location.href);
  return origin + pathname;
}
