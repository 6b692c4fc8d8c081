// Puts a file that the page has fetched in the browser's downloads.

/**
 * @param {Blob} file
 * @param {string} name
 */
export function download(file, name) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
