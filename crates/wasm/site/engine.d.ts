// The binding that wasm-bindgen writes as engine.js.
export default function start(): Promise<unknown>;
export class Engine {
  supply_book(digits: number, text: string): void;
  answer(request: string, games: string, now: string, seed: bigint): string;
}
