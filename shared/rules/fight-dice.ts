/** MurmurHash3's finaliser. It is all 32-bit arithmetic, which every machine does alike. */
function mix(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}

const STEP = 0x9e3779b9 | 0;

/** Every run has its own stream, so runs can be shared out among threads and any one can be played again alone. */
export class Dice {
  /** Whether this run has left anything to chance. */
  wereRolled = false;
  private state = 0;

  /** Runs count from 0. */
  start(seed: number, run: number): void {
    this.state = mix((mix(seed ^ mix(Math.floor(seed / 0x1_0000_0000))) + run) | 0);
    this.wereRolled = false;
  }

  /** A whole number below `count`. A choice of one takes no roll. */
  below(count: number): number {
    if (count === 1) return 0;
    this.wereRolled = true;
    this.state = (this.state + STEP) | 0;
    return (mix(this.state) >>> 1) % count;
  }
}
