/**
 * Vitest reaches each import through a getter, on every use, which slows the rules by a sixth.
 * No module here reassigns an export, so once one has run its getters can give way to their values.
 */
export function plainExports() {
  return {
    name: 'plain-exports',
    apply: (_, { mode }) => mode === 'test',
    enforce: 'post',
    transform(code, id) {
      if (!/\/src\/.*\.tsx?$/.test(id)) return undefined;
      return { code: `${code}\n;(${settle})(__vite_ssr_exports__);`, map: null };
    },
  };
}

function settle(exports) {
  for (const [name, value] of Object.entries(exports))
    Object.defineProperty(exports, name, { value, writable: true });
  // V8 keeps an object with no prototype as a hash table, unless it is itself used as one.
  for (const _ in Object.create(exports));
}
