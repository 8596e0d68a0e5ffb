/** The tests' side of the stand-in for `speechSynthesis`. */
declare var speech: {
  /** Every utterance, with the name of its voice. */
  begun: { text: string; lang: string; voice: string | undefined }[];
  /** Whether speech is refused, as it is before a touch. */
  refuses: boolean;
  saying(): string[];
  /** Replaces the voices, and tells the page. */
  install(voices: import("./speech.js").Voice[]): void;
};
