// The repository's own images, each embedded once however often it is shown.

import { posix } from "@decisions/schema/internal";
import { memoize } from "es-toolkit/function";

const TYPES: Partial<Record<string, string>> = {
  png: "png",
  jpg: "jpeg",
  jpeg: "jpeg",
  gif: "gif",
  webp: "webp",
  avif: "avif",
  svg: "svg+xml",
};

/** A larger one, and any past the total, stays a link. */
const MOST_BYTES = { each: 2 * 2 ** 20, all: 20 * 2 ** 20 };

const asBase64 = (bytes: Uint8Array): string => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

export class Pictures {
  /** As data URLs. */
  readonly all: string[] = [];
  private bytes = 0;
  private readonly read: (file: string) => Uint8Array | undefined;

  constructor(read: Pictures["read"] = () => undefined) {
    this.read = read;
  }

  /** Its place in `all`, or undefined where it is not embedded. */
  readonly placeOf = memoize((file: string): number | undefined => {
    const type = TYPES[posix.extname(file).slice(1).toLowerCase()];
    const bytes = type && this.read(file);
    if (!bytes || bytes.length > Math.min(MOST_BYTES.each, MOST_BYTES.all - this.bytes)) return undefined;
    this.bytes += bytes.length;
    return this.all.push(`data:image/${type};base64,${asBase64(bytes)}`) - 1;
  });
}
