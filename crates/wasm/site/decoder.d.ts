// The binding that wasm-bindgen writes as decoder.js.
export default function start(): Promise<unknown>;
export function to_utf8(file: string): string;
