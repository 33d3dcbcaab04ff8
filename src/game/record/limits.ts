export const RECORD_VERSION = 1;
export const MAX_RECORD_BYTES = 20 * 1024 * 1024;
export const MAX_ENTRIES = 200_000;
export const MAX_LINE_LENGTH = 1000;
export const CLOCK_START = Date.UTC(2000, 0, 3);
