// Browsers have this, but Debian 12's TypeScript does not know it.
declare class DecompressionStream extends TransformStream<Uint8Array, Uint8Array> {
  constructor(format: "deflate");
}
