import { deflateSync, Inflate } from 'fflate';
import * as v from 'valibot';
import type { Cabinet } from '../core/cabinet';
import type { Setup, Standing } from '../core/game';
import { message, type Message } from '../core/message';
import { packMoves, unpackMoves } from '../core/moves';
import type { Outfit } from '../core/outfit';
import type { PlayStyle } from '../core/playStyle';
import { hash } from '../core/random';
import {
  hasTooManyPresses,
  MOST_PRESSES_AT_ONCE,
  MOST_PRESSES_SUSTAINED,
  MOST_TICKS,
  type Recording,
} from '../core/recording';
import { TICKS_PER_SECOND } from '../core/time';
import { LAST_DAY } from '../scores/days';
import type { Tally } from '../scores/rivalry';
import { fromBase64, toBase64 } from '../storage/base64';
import { cleanName, LONGEST_NAME } from '../storage/names';
import { OutfitSchema } from '../storage/outfitFormat';
import { parseJson, wholeNumber } from '../storage/readRecord';
import {
  PlayStyleSchema,
  SetupSchema,
  StandingSchema,
  TallySchema,
  upgradeSetup,
  whatIsUnknown,
} from '../storage/runFormat';
import { InputError } from './inputError';

const LINK_VERSION = 3;
export const LONGEST_CODE = 300_000;
const MOST_UNPACKED_BYTES = 200 * 1024;

/** Three bytes of length, then four of checksum. Every version keeps this envelope. */
const ENVELOPE_BYTES = 7;
/** Chat apps leave a final `-` or `_` out of a link, so a code always ends in a letter. */
const LAST_LETTER = 'z';
const NEWLINE = 10;
/**
 * iMessage and Signal split a link that runs for over 300 characters with no hyphen. As the last
 * byte of a group of three, this one is a hyphen in base64url, where every version's checksum covers it.
 */
const HYPHEN = 62;
/** A multiple of three, which makes 256 characters. */
const HYPHEN_SPACING = 192;
const LINK_START = /#\/?replay\//;

interface Details {
  game: string;
  setup: Setup;
  name: string;
  playStyle: PlayStyle;
  /** The date of a daily run. */
  day?: number;
  /** As the sender sees it. */
  tally?: Tally;
  /** The receiver's score on this seed, to which this run replies. */
  answers?: number;
  /** Of the id of the run that it was made from. See `isOwn`. */
  runHash?: number;
  /** The sender's prizes. Any that this version does not know are not shown. */
  outfit?: Outfit;
}

interface WithMoves {
  recording: Recording;
  /** What the sender scored, which `checkChallenge` holds against the rules. Since version 3. */
  score?: number;
  claim?: undefined;
}

interface WithClaim {
  recording?: undefined;
  claim: Standing;
}

/** A run as it travels. */
export type Challenge = Details & (WithMoves | WithClaim);

const points = wholeNumber(0, Number.MAX_SAFE_INTEGER);

/** Version 1 has none. */
const ExtrasSchema = v.object({
  claim: v.optional(StandingSchema),
  day: v.optional(wholeNumber(0, LAST_DAY)),
  tally: v.optional(TallySchema),
  answers: v.optional(points),
  score: v.optional(points),
  runHash: v.optional(wholeNumber(0, 0xff_ff_ff_ff)),
  outfit: v.fallback(v.optional(OutfitSchema), undefined),
});

const HeaderSchema = v.tuple([
  v.string(),
  SetupSchema,
  PlayStyleSchema,
  v.string(),
  wholeNumber(0, Infinity),
  v.optional(v.unknown()),
]);

const altered = (): InputError => new InputError('link.altered');
const newer = (detail: Message): InputError => new InputError('link.newer', { detail });

export function seal(body: Uint8Array): string {
  const bytes = new Uint8Array(ENVELOPE_BYTES + body.length);
  const view = new DataView(bytes.buffer);
  view.setUint32(0, body.length << 8);
  view.setUint32(3, hash(toBase64(body)));
  bytes.set(body, ENVELOPE_BYTES);
  return toBase64(bytes) + LAST_LETTER;
}

/** The packed bytes start at the ninth of a code, which is the last of a group of three. */
function withHyphens(packed: Uint8Array): number[] {
  return [...packed].flatMap((byte, index) =>
    index % (HYPHEN_SPACING - 1) === 0 ? [HYPHEN, byte] : byte,
  );
}

function withoutHyphens(bytes: Uint8Array): Uint8Array {
  return bytes.filter((_, index) => index % HYPHEN_SPACING !== 0);
}

export function encodeLink(
  challenge: Details & ((WithMoves & { score: number }) | WithClaim),
): string {
  const { game, setup, playStyle, name, recording, claim, day, tally, answers, runHash } =
    challenge;
  const score = challenge.claim ? undefined : challenge.score;
  const extras = { score, claim, day, tally, answers, runHash, outfit: challenge.outfit };
  const fields = [game, setup, playStyle, name, recording?.ticks ?? 0, extras];
  const header = new TextEncoder().encode(JSON.stringify(fields));
  const unpacked = Uint8Array.from([...header, NEWLINE, ...packMoves(recording?.moves ?? [])]);
  return seal(Uint8Array.from([LINK_VERSION, ...withHyphens(deflateSync(unpacked, { level: 9 }))]));
}

/** Undoes the percent-encoding and the line wraps of chat apps and mail. */
function unwrap(text: string): string {
  if (text.length > LONGEST_CODE) throw new InputError('link.tooLong', { limit: LONGEST_CODE });
  return text
    .replaceAll(/%(?:25)*([\da-f]{2})/gi, (_, hex: string) =>
      String.fromCodePoint(Number.parseInt(hex, 16)),
    )
    .replaceAll(/[\s>]/g, '');
}

/** Leaves out the address, parameters that a site has added, and punctuation. */
function tidy(text: string): string {
  const afterAddress = unwrap(text).split(LINK_START).at(-1) ?? '';
  return afterAddress.replaceAll(/[?&].*|[^\w-]/g, '');
}

function unseal(code: string): Uint8Array {
  const bytes = fromBase64(code);
  const cutShort = new InputError('link.cutShort');
  if (bytes.length <= ENVELOPE_BYTES) throw cutShort;
  const view = new DataView(bytes.buffer);
  const length = view.getUint32(0) >>> 8;
  const body = bytes.subarray(ENVELOPE_BYTES, ENVELOPE_BYTES + length);
  const isIntact = (part: Uint8Array): boolean => hash(toBase64(part)) === view.getUint32(3);
  if (body.length === length && isIntact(body)) return body;
  // If all that is here is intact, with or without the last letter, the length was what changed.
  const isShort = body.length < length && !isIntact(body) && !isIntact(body.subarray(0, -1));
  throw isShort ? cutShort : altered();
}

/** Feeds the inflater in sips, because it has no size limit of its own. */
function inflate(packed: Uint8Array): Uint8Array {
  const SIP = 256;
  const unpacked = new Uint8Array(MOST_UNPACKED_BYTES);
  let size = 0;
  const inflater = new Inflate((chunk) => {
    if (size + chunk.length > unpacked.length) {
      throw new InputError('link.tooBig', { limit: MOST_UNPACKED_BYTES / 1024 });
    }
    unpacked.set(chunk, size);
    size += chunk.length;
  });
  try {
    for (let start = 0; start < packed.length; start += SIP) {
      inflater.push(packed.subarray(start, start + SIP), start + SIP >= packed.length);
    }
  } catch (error) {
    throw error instanceof InputError ? error : altered();
  }
  return unpacked.subarray(0, size);
}

function readRecording(bytes: Uint8Array, ticks: number): Recording {
  if (ticks > MOST_TICKS) throw new InputError('link.runTooLong');
  const moves = ticks > 0 && unpackMoves(bytes, ticks);
  if (!moves) throw altered();
  if (hasTooManyPresses(moves)) {
    throw new InputError('link.tooManyPresses', {
      atOnce: MOST_PRESSES_AT_ONCE,
      sustained: MOST_PRESSES_SUSTAINED * TICKS_PER_SECOND,
    });
  }
  return { ticks, moves };
}

/** The code of the link in some text, such as a whole message. Throws an `InputError` for none. */
export function codeIn(text: string): string {
  if (!LINK_START.test(unwrap(text).replaceAll('\0', ''))) throw new InputError('link.missing');
  if (text.includes('\0')) throw new InputError('file.encoding');
  return seal(unseal(tidy(text)));
}

/** Takes a code, or a whole link. Throws an `InputError` for anything else. */
export function decodeLink(text: string, cabinets: readonly Cabinet[]): Challenge {
  const body = unseal(tidy(text));
  const version = body[0] ?? 0;
  if (version > LINK_VERSION) throw newer(message('unreadable.format', { version }));

  const isEarly = version < 3;
  const unpacked = inflate(isEarly ? body.subarray(1) : withoutHyphens(body.subarray(1)));
  const split = unpacked.indexOf(NEWLINE);
  const header = v.safeParse(
    HeaderSchema,
    parseJson(new TextDecoder().decode(unpacked.subarray(0, split))),
  );
  if (version === 0 || split < 0 || !header.success) throw altered();

  const [game, written, playStyle, name, ticks, added] = header.output;
  const setup = isEarly ? upgradeSetup(game, written, cabinets) : written;
  const unknown = whatIsUnknown(game.slice(0, 40), setup, cabinets);
  if (unknown) throw newer(unknown);
  if (name.length > LONGEST_NAME) {
    throw new InputError('link.nameTooLong', { limit: LONGEST_NAME });
  }
  const extras = v.safeParse(ExtrasSchema, version === 1 ? {} : added);
  if (!extras.success) throw altered();

  const { claim, score, ...rest } = extras.output;
  const common = { game, setup, playStyle, name: cleanName(name), ...rest };
  const moves = unpacked.subarray(split + 1);
  if (claim) {
    if (ticks > 0 || moves.length > 0 || score !== undefined) throw altered();
    return { ...common, claim };
  }
  const recording = readRecording(moves, ticks);
  if (score === undefined && !isEarly) throw altered();
  return { ...common, recording, score };
}
