/** What the tests note down in the page. */
declare var watched: {
  /** The milliseconds that each frame took. */
  frames: number[];
  /** Frames that have been asked for and not yet drawn. */
  due: number;
  /** Uses of the browser's services that a test listens for. */
  calls: unknown[];
};
