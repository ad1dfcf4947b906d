declare module 'virtual:catalogue/*' {
  import type { Messages } from '@lingui/core';

  const messages: Messages;
  export default messages;
}

declare module 'virtual:catalogues' {
  import type { Messages } from '@lingui/core';

  const loaders: Readonly<Record<string, () => Promise<{ default: Messages }>>>;
  export default loaders;
}
