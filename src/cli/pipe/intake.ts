// Takes in output as it arrives: holds it while it is small, spools and samples it once it is not,
// and from the moment that it cannot be digested, passes every byte on.
import { isBinary } from '../../facts/text.ts';
import { messageOf } from '../../store/log.ts';
import { Sampler } from './flood/sampler.ts';
import { type Job, wouldDigest } from './job.ts';
import { print } from './output.ts';
import { Spool } from './spool.ts';

/** The most that is held in memory. */
const heldBytes = 8_000_000;
const sniffedBytes = 8000;
/** Of a flood, this much stays for rules to match on. */
const openingBytes = 200_000;

export class Intake {
  size = 0;
  /** Set once the output is being passed on unchanged. */
  isPassing: boolean;
  /** Set once the output is too large to hold. */
  flood?: { sampler: Sampler; opening: string };
  readonly job?: Job;
  readonly spool: Spool;
  #held: Buffer[] = [];

  /** Without a job, everything passes. */
  constructor(job: Job | undefined, spool = new Spool()) {
    this.job = job;
    this.spool = spool;
    this.isPassing = !job;
  }

  /** All of the output, unless it is a flood. */
  get bytes(): Buffer {
    if (this.#held.length !== 1) this.#held = [Buffer.concat(this.#held)];
    return this.#held[0]!;
  }

  /** The chunk may be reused afterwards. Returns false if no more is wanted, because the reader has left. */
  add(chunk: Buffer): boolean {
    const isOpening = this.size < sniffedBytes;
    this.size += chunk.length;
    if (this.isPassing) return print(chunk);
    const passes = () => this.pass() && print(chunk);
    if (isOpening && isBinary(chunk.toString('latin1', 0, sniffedBytes))) return passes();
    try {
      if (!this.flood && this.size > heldBytes && !this.#overflow()) return passes();
      if (this.spool.isOpen) this.spool.add(chunk);
    } catch (error) {
      this.job?.world.report(messageOf(error));
      return passes();
    }
    if (this.flood) this.flood.sampler.add(chunk);
    else this.#held.push(Buffer.from(chunk));
    return true;
  }

  /** Makes sure that the spool has what has arrived, and from now on it gets the rest. */
  save(): void {
    if (this.spool.isOpen) return;
    this.spool.open();
    for (const chunk of this.#held) this.spool.add(chunk);
  }

  /** Gives up on a digest, and prints what has arrived. Returns false if the reader has left. */
  pass(): boolean {
    this.isPassing = true;
    let isRead = true;
    for (const chunk of this.flood ? this.spool.chunks() : this.#held) if (!(isRead = print(chunk))) break;
    if (this.spool.isShort) print(`\n[… output past the first ${this.spool.size} bytes was lost]\n`);
    this.#held = [];
    this.spool.discard();
    return isRead;
  }

  /** Returns false if the policies leave this output alone. */
  #overflow(): boolean {
    const text = Buffer.concat(this.#held, openingBytes).toString();
    const start = { text, shownChars: this.size, totalChars: this.size, failed: false, cut: true };
    if (!wouldDigest(this.job!, start)) return false;
    this.save();
    this.flood = { sampler: new Sampler(), opening: text };
    for (const chunk of this.#held.splice(0)) this.flood.sampler.add(chunk);
    return true;
  }
}
