// Typed here because TypeScript keeps WebAssembly with the DOM, which the bots must do without.
declare const WebAssembly: {
  Memory: new (pages: { initial: number }) => Heap;
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: unknown };
};

export interface Heap {
  buffer: ArrayBuffer;
}

const PAGE_BYTES = 65536;

export const heapOf = (bytes: number): Heap =>
  new WebAssembly.Memory({ initial: Math.ceil(bytes / PAGE_BYTES) });

/** The functions of a compiled kernel, working on this heap. */
export function link<Exports>(base64: string, heap: Heap): Exports {
  const module = new WebAssembly.Module(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
  return new WebAssembly.Instance(module, { env: { memory: heap } }).exports as Exports;
}

/** Returns a function that hands out a heap's floats, so many at a time. */
export function floatsOf({ buffer }: Heap): (length: number) => Float32Array {
  let used = 0;
  return (length) => {
    used += length;
    return new Float32Array(buffer, 4 * (used - length), length);
  };
}
