interface ImportMetaEnv {
  /** See scripts/publicAddress.js. */
  readonly PUBLIC_ADDRESS?: string;
  /** Set in the build that holds the whole arcade in one page. */
  readonly IS_SINGLE_FILE?: boolean;
}
