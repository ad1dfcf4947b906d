const EXAMPLE = 'https://example.com/arcade/';

/** The address of the arcade's page, to which a fragment can be added. Throws if it cannot be one. */
export function readPublicAddress(text) {
  function refuse(cause) {
    throw new Error(`PUBLIC_ADDRESS ${cause}. It should look like ${EXAMPLE}`);
  }
  if (!URL.canParse(text)) refuse(`is "${text}", which is not a whole address`);
  const url = new URL(text);
  if (url.username || url.password)
    refuse('holds a name or a password, which links would give away');
  if (!/^https?:$/.test(url.protocol)) refuse(`is "${text}", which is neither http nor https`);
  if (/[?#]/.test(url.href)) refuse(`is "${text}", but links add their own "?" and "#"`);
  return /(\/|\.html?)$/.test(url.pathname) ? url.href : `${url.href}/`;
}

/** Gives shared links and the cover picture the address in `PUBLIC_ADDRESS`, if that is set. */
export function publicAddress(text = process.env.PUBLIC_ADDRESS) {
  const address = text ? readPublicAddress(text) : '';
  return {
    name: 'public-address',
    config: () => ({ define: { 'import.meta.env.PUBLIC_ADDRESS': JSON.stringify(address) } }),
    transformIndexHtml: {
      order: 'post',
      // Most chat apps show a cover only if its address is absolute.
      handler: (html) =>
        address
          ? html.replace(
              /("og:image" content=")\.?\/([^"]+)/,
              (_, start, name) => start + new URL(name, address).href,
            )
          : html,
    },
  };
}
