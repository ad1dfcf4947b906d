import { EFFECTS, panOf, risingPitch } from '../../../../audio/effects';
import { distance, pointBetween, type Point } from '../../../../core/geometry';
import { itemAt } from '../../../../core/lists';
import { points, type Words } from '../../../../core/message';
import type { Sound, Speaker } from '../../../../core/sound';
import type { Lettering, Painter, Sprite } from '../../../../core/view';
import { Particles, type Burst } from '../../../../graphics/particles';
import { BIG_GAIN, GAIN, LOSS, Popups, SMALL_LOSS } from '../../../../graphics/popups';
import { fading } from '../../../../graphics/sprites';
import type { ComboEvent } from '../../../shared/rules/combo';
import gem from '../../art/night/gem.svg';
import heart from '../../art/night/heart.svg';
import rubble from '../../art/night/rubble.svg';
import type { NightEvent } from '../../rules/night/state';
import { EXPLOSIVE, FEVER } from '../../rules/night/tuning';
import { FIELD } from '../../rules/tuning';
import { COIN_RIPPLE, GRAND_RIPPLE, Ripples, SHOCK_WAVE, type Ripple } from '../ripples';
import { SOUNDS } from '../sounds';
import { BANG, blastOf, CLOUD, FIREWORK, SMOKE, SPARK, TOSSED_COIN, TWINKLE } from '../sprites';
import { TUMBLING_CAT } from './cats';
import type { Sack } from './sack';
import { MISHAPS, NIGHT_SOUNDS, WARNINGS } from './sounds';

type Event = Exclude<NightEvent, ComboEvent>;
type Play = (sound: Sound | undefined, pitch?: number) => void;

const BLAST = blastOf(1.9 * EXPLOSIVE.blastRadius);
const HEART = fading(heart, 76, 0.6, 1.5);
const CHIP = fading(gem, 28, 4);
const RUBBLE = fading(rubble, 36, 5, 0.8);
export const EFFECT_SPRITES: readonly Sprite[] = [
  BLAST,
  HEART,
  CHIP,
  RUBBLE,
  SPARK,
  SMOKE,
  TOSSED_COIN,
];

const FLING: Burst = { count: 1, speed: 260, lift: 800, gravity: 1500, seconds: 1 };
const HEART_LOST: Burst = { count: 1, speed: 90, lift: 380, gravity: 1300, seconds: 1 };
const HEART_WON: Burst = { count: 1, speed: 0, lift: 170, seconds: 1.3 };
const SPLINTER: Burst = { count: 12, speed: 380, lift: 120, gravity: 700, seconds: 0.7 };
const CRUMBLE: Burst = { count: 6, speed: 420, lift: 260, gravity: 1400, seconds: 0.8 };
const FOUNTAIN: Burst = { count: 16, speed: 420, lift: 260, gravity: 1300, seconds: 0.9 };
const PUFF: Burst = { count: 1, speed: 20, lift: 30, seconds: 0.45 };
const GEM_RIPPLE: Ripple = { radius: 150, width: 20, colour: '#ff7ac8', seconds: 0.45 };
const PREY_RIPPLE: Ripple = { radius: 220, width: 22, colour: '#62b8ff', seconds: 0.5 };
const GATE_RIPPLE: Ripple = { radius: 420, width: 22, colour: '#5ff0c0', seconds: 0.8 };
const TIME_GAIN: Lettering = { size: 52, colour: '#5ff0e0' };
const GEM_GAIN: Lettering = { size: 72, colour: '#ff9ad5' };
const TRAIL_GAIN: Lettering = { ...BIG_GAIN, size: 58 };
const HAUL: Lettering = { size: 92, colour: '#ffc933' };
/** A coin's figure grows, and more coins fly to the sack, as it passes each of these. */
const COIN_GAINS: readonly (Lettering & { from: number })[] = [
  { ...GAIN, from: 0, size: 34 },
  { ...GAIN, from: 60, size: 42 },
  { from: 150, size: 50, colour: '#ffe27a' },
  { from: 400, size: 60, colour: '#ffc933' },
];
const POPUP_LIFT = 76;
const WAKE = 75;
const HEADLINE: Point = { x: FIELD.width / 2, y: 380 };

/** The sound, the particles and the words that each event leaves behind, in step with its worth. */
export class NightEffects {
  readonly #words: Words;
  readonly #sack: Sack;
  readonly #sparks = new Particles(SPARK, 110);
  readonly #clouds = new Particles(SMOKE, 24);
  readonly #blasts = new Particles(BLAST, 2);
  readonly #cats = new Particles(TUMBLING_CAT, 6);
  readonly #hearts = new Particles(HEART, 2);
  readonly #coins = new Particles(TOSSED_COIN, 40);
  readonly #chips = new Particles(CHIP, 24);
  readonly #rubble = new Particles(RUBBLE, 36);
  readonly #ripples = new Ripples();
  readonly #popups = new Popups();
  readonly #headlines = new Popups();
  #mouse: Point = { x: 0, y: 0 };

  constructor(words: Words, sack: Sack) {
    this.#words = words;
    this.#sack = sack;
  }

  react(event: Event, speaker: Speaker): void {
    const pan = 'at' in event ? panOf(event.at, FIELD) : 0;
    const play: Play = (sound, pitch = 1) => sound && speaker.play(sound, pitch, pan);
    switch (event.type) {
      case 'go':
        play(EFFECTS.go);
        break;
      case 'mapBegan':
        play(EFFECTS.count);
        break;
      case 'second':
        play(event.isUrgent ? EFFECTS.urgent : undefined);
        break;
      case 'warned':
        play(WARNINGS[event.kind]);
        break;
      case 'cheeseEnded':
        play(NIGHT_SOUNDS.cheeseEnded);
        break;
      case 'ended':
        play(event.fate === 'timeUp' ? SOUNDS.timeUp : undefined);
        break;
      case 'taken':
        this.#take(event, play);
        break;
      case 'trailEnded':
        this.#haul(event.at, 6, GRAND_RIPPLE);
        this.#topUp(event.seconds, event.at);
        this.#say(this.#amount('wholeTrail', event), TRAIL_GAIN, event.at);
        play(NIGHT_SOUNDS.trailEnded);
        break;
      case 'trailBroken':
        for (const place of event.rest) this.#clouds.burst(place, PUFF);
        this.#say(this.#words('trailBroken'), SMALL_LOSS, event.at);
        play(NIGHT_SOUNDS.trailBroken);
        break;
      case 'lifeWon':
        this.#hearts.burst(event.at, HEART_WON);
        this.#say(this.#words('lifeWon'), GEM_GAIN, HEADLINE);
        play(NIGHT_SOUNDS.lifeWon);
        break;
      case 'catRouted':
        this.#cats.burst(event.at, FLING);
        this.#haul(event.at, 6, PREY_RIPPLE);
        this.#say(this.#amount('gain', event), HAUL, event.at);
        play(NIGHT_SOUNDS.catRouted);
        break;
      case 'swept':
        this.#sparks.burst(event.at, FIREWORK);
        this.#haul(event.at, 10, GRAND_RIPPLE);
        this.#topUp(event.seconds, HEADLINE);
        this.#say(this.#amount('swept', event), HAUL, HEADLINE);
        play(NIGHT_SOUNDS.swept);
        break;
      case 'gateOpened':
        this.#sparks.burst(event.at, FIREWORK);
        for (const later of [0, 0.2]) this.#ripples.add(event.at, GATE_RIPPLE, later);
        this.#say(this.#words('overtime'), TIME_GAIN, { x: HEADLINE.x, y: 280 });
        play(NIGHT_SOUNDS.gateOpened);
        break;
      case 'cleared':
        this.#coins.burst(event.at, FOUNTAIN);
        this.#haul(event.at, 10, GATE_RIPPLE);
        // Below the gate, which the mouse is still going through.
        this.#say(this.#amount('gain', event), HAUL, { x: event.at.x, y: HEADLINE.y });
        this.#topUp(event.seconds, { x: event.at.x, y: HEADLINE.y });
        play(NIGHT_SOUNDS.cleared);
        break;
      case 'startPaid':
        this.#haul(HEADLINE, 16, GRAND_RIPPLE);
        this.#say(this.#amount('startPaid', event), HAUL, { x: HEADLINE.x, y: 640 });
        play(NIGHT_SOUNDS.swept);
        break;
      case 'blast':
        this.#blasts.burst(event.at, BANG);
        this.#clouds.burst(event.at, CLOUD);
        this.#ripples.add(event.at, SHOCK_WAVE);
        for (const place of event.rubble) this.#rubble.burst(place, CRUMBLE);
        play(SOUNDS.explosive);
        break;
      case 'hurt':
        this.#clouds.burst(event.at, CLOUD);
        this.#hearts.burst(event.at, HEART_LOST);
        this.#say(this.#words(`ending.${event.kind}.title`), LOSS, event.at);
        play(MISHAPS[event.kind]);
        break;
    }
  }

  #take(event: Extract<Event, { type: 'taken' }>, play: Play): void {
    const { kind, at, streak, turn } = event;
    const text = this.#amount('gain', event);
    // Loot that is taken from afar is seen to come.
    if (distance(at, this.#mouse) > FEVER.reach * 0.6) this.#coins.toss(at, this.#mouse, 0.16, 0);
    if (kind === 'coin') {
      const size = COIN_GAINS.findLastIndex(({ from }) => event.points >= from);
      this.#sparks.burst(at, TWINKLE);
      this.#ripples.add(at, COIN_RIPPLE);
      this.#sack.send('coin', at, Math.max(1, size));
      this.#popups.add(text, itemAt(COIN_GAINS, size), this.#inWake(at));
      play(SOUNDS.coin, turn ? climbingPitch(turn - 1) : risingPitch(streak % 8));
      return;
    }
    if (kind === 'gem') {
      this.#chips.burst(at, SPLINTER);
      this.#sack.send('gem', at, 1);
      this.#topUp(event.seconds, at);
    }
    this.#ripples.add(at, kind === 'gem' ? GEM_RIPPLE : PREY_RIPPLE);
    this.#say(text, kind === 'gem' ? GEM_GAIN : GAIN, at);
    play(NIGHT_SOUNDS[kind]);
  }

  /** On the far side of the mouse from what it has just taken, where words hide no coin that is to come. */
  #inWake(taken: Point): Point {
    return pointBetween(this.#mouse, taken, -WAKE / Math.max(1, distance(this.#mouse, taken)));
  }

  #haul(at: Point, coins: number, ripple: Ripple): void {
    this.#ripples.add(at, ripple);
    this.#sack.send('coin', at, coins);
  }

  #amount(id: string, reward: { points: number }): string {
    return this.#words(id, { points: points(reward.points) });
  }

  #topUp(seconds: number, { x, y }: Point): void {
    if (seconds > 0)
      this.#say(this.#words('topUp', { count: seconds }), TIME_GAIN, {
        x,
        y: Math.max(y, 2 * POPUP_LIFT) + 200,
      });
  }

  #say(text: string, lettering: Lettering, { x, y }: Point): void {
    const layer = lettering === HAUL || lettering === LOSS ? this.#headlines : this.#popups;
    // Along the top there is no room above the mouse.
    layer.add(text, lettering, { x, y: y < 2 * POPUP_LIFT ? y + 2 * POPUP_LIFT : y - POPUP_LIFT });
  }

  /** Rings and all but the greatest news go behind the mouse and the cats, which they would otherwise hide. */
  drawBehind(elapsed: number, painter: Painter): void {
    painter.clipToField();
    this.#ripples.draw(painter, elapsed);
    painter.unclip();
    this.#sack.drawFlights(painter, elapsed);
    this.#popups.draw(painter, elapsed);
  }

  draw(mouse: Point, elapsed: number, painter: Painter): void {
    this.#mouse = mouse;
    const inOrder = [
      this.#clouds,
      this.#blasts,
      this.#rubble,
      this.#cats,
      this.#coins,
      this.#chips,
      this.#sparks,
      this.#hearts,
    ];
    for (const particles of inOrder) particles.draw(painter, elapsed);
    this.#headlines.draw(painter, elapsed);
  }
}

/** On up the scale, past the octave. */
function climbingPitch(step: number): number {
  return step < 7 ? risingPitch(step) : 2 * risingPitch(step - 7);
}
