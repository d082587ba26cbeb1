import { CLUE_WEIGHTS } from "../src/bots/network/belief.ts";
import { exp } from "../src/bots/network/exp.ts";
import { Features } from "../src/bots/network/features.ts";
import { SHAPE } from "../src/bots/network/layout.ts";
import { Memory } from "../src/bots/network/memory.ts";
import { PLACES_A_POINT } from "../src/bots/network/policy.ts";
import { Prospects } from "../src/bots/network/prospects.ts";
import { sightOfHand } from "../src/bots/network/sight.ts";
import { setbackOf } from "../src/bots/search/setback.ts";
import { copyHand, type Hand, waitingFor } from "../src/rules/hand.ts";
import { canBeat } from "../src/rules/legality.ts";
import { type Move, passOf } from "../src/rules/moves.ts";
import type { Player } from "../src/rules/numbers.ts";
import { applyMove } from "../src/rules/play.ts";
import { type Random, seededRandom } from "../src/rules/random.ts";
import { rewardClues } from "./clues.ts";
import { CRITIC_SHAPE, judge, type Outlook } from "./critic.ts";
import { Learner } from "./learner.ts";
import type { Weights } from "./pupil.ts";
import { practiceHand } from "./tables.ts";

/** Some hands to play with the same weights. */
export interface Shift {
  weights: Weights;
  seed: number;
  hands: number;
  /** The worth of variety, in places. */
  temperature: number;
}

interface Decision {
  slot: number;
  chances: number[];
  move: Move;
  chosen: number;
  /** By how many places the network prefers its choice to its usual one. */
  preference: number;
}

interface Turn {
  decision: Decision;
  /** How many such turns this one is studied for. */
  weight: number;
  criticSlot: number;
  outlook: Outlook;
}

/**
 * How far a move is judged by what followed it, rather than by the critic's next opinion (GAE's lambda).
 * The critic's errors are larger than most moves' differences, so a short trace teaches the network those errors.
 */
const TRACE = 0.92;
/** A move that was all but sure teaches little. It is studied with this many times the chance of any other move. */
const STUDY = 4;
/** Neighbouring positions are alike, so the clues learn from only this share of them. */
const CLUE_SHARE = 0.02;
/** People pass less than experts do. So at this share of tables, most players count a pass as costing places. */
const EAGER_TABLES = 0.12;
const EAGER_SEATS = 0.7;
const MOST_EAGERNESS = 0.3;

/** Policy gradient: one network plays every seat, and an all-seeing critic says how each move turned out. */
export class SelfPlay {
  private readonly policy = new Learner(SHAPE);
  private readonly critic = new Learner(CRITIC_SHAPE);
  private readonly clueGradient = new Float32Array(CLUE_WEIGHTS);
  private readonly belief = new Prospects();
  private readonly features = new Features(this.policy, this.belief);
  private random!: Random;
  private shift!: Shift;
  /** A bit for each eager player. They are only there to be played against. */
  private eager = 0;
  private eagerness = 0;

  /** Returns the gradients. */
  play(shift: Shift): Weights {
    this.shift = shift;
    this.random = seededRandom(shift.seed);
    this.policy.load(shift.weights.policy);
    this.critic.load(shift.weights.critic);
    this.belief.load(shift.weights.clues);
    this.clueGradient.fill(0);
    for (let i = 0; i < shift.hands; i++) this.learnFrom(practiceHand(this.random));
    return { policy: this.policy.gradient, critic: this.critic.gradient, clues: this.clueGradient.slice() };
  }

  private learnFrom(hand: Hand): void {
    const { random, critic } = this;
    const { order, rules } = hand;
    this.policy.clear();
    critic.clear();
    this.eager = 0;
    if (random() < EAGER_TABLES)
      for (const player of order) if (random() < EAGER_SEATS) this.eager |= 1 << player;
    this.eagerness = random() * MOST_EAGERNESS;
    // The critic knows nothing of taxes to come, so an opening is measured against another of the same deal.
    const twin = copyHand(hand);
    this.open(twin, new Memory(order.length, rules));
    const usual = judge(critic, twin, this.eager).setbacks;

    const memory = new Memory(order.length, rules);
    const opening = this.open(hand, memory);
    const turns = this.playOn(hand, memory);

    const scale = Math.sqrt(5 / (order.length - 1));
    const outcome = order.map((_, player) => setbackOf(hand, player));
    const target = order.map((_, player) => hand.finished.indexOf(player));
    for (let i = turns.length - 1; i >= 0; i--) {
      const { decision, weight, criticSlot, outlook } = turns[i]!;
      const { places, setbacks, playing } = outlook;
      this.reward(
        decision,
        scale * (setbacks[decision.move.player]! - outcome[decision.move.player]!),
        weight,
      );
      critic.reward(
        criticSlot,
        playing.map((player) => scale * (places[player]! - target[player]!)),
      );
      for (let player = 0; player < order.length; player++) {
        outcome[player]! += (1 - TRACE) * (setbacks[player]! - outcome[player]!);
        target[player]! += (1 - TRACE) * (places[player]! - target[player]!);
      }
    }
    for (const decision of opening)
      this.reward(decision, scale * (usual[decision.move.player]! - outcome[decision.move.player]!));
  }

  private open(hand: Hand, memory: Memory): Decision[] {
    const decisions: Decision[] = [];
    while (hand.phase !== "play") {
      const decision = this.decide(hand, waitingFor(hand)[0]!, memory);
      decisions.push(decision);
      memory.see(decision.move);
      applyMove(hand, decision.move);
    }
    return decisions;
  }

  private playOn(hand: Hand, memory: Memory): Turn[] {
    const turns: Turn[] = [];
    while (hand.phase === "play") {
      let move: Move = passOf(hand.turn);
      if (hand.toBeat === null || canBeat(hand.counts[hand.turn]!, hand.toBeat.cards, hand.rules)) {
        const decision = this.decide(hand, hand.turn, memory);
        const share = Math.min(1, STUDY * (1 - decision.chances[decision.chosen]!));
        if (this.random() < share) {
          const criticSlot = this.critic.nextSlot;
          turns.push({
            decision,
            weight: 1 / share,
            criticSlot,
            outlook: judge(this.critic, hand, this.eager),
          });
        }
        move = decision.move;
      }
      memory.see(move);
      applyMove(hand, move);
    }
    return turns;
  }

  /** Draws a move by the softmax of the scores. */
  private decide(hand: Hand, player: Player, memory: Memory): Decision {
    const sight = sightOfHand(hand, player, memory);
    const slot = this.policy.nextSlot;
    const scores = this.features.score(sight);
    if (this.random() < CLUE_SHARE) rewardClues(this.clueGradient, this.belief, sight, hand);
    if (this.eager & (1 << player) && hand.toBeat)
      scores[scores.length - 1]! -= this.eagerness / PLACES_A_POINT;
    const chances = softmax(scores, PLACES_A_POINT / this.shift.temperature);
    let chosen = 0;
    for (let left = this.random() - chances[0]!; left > 0 && chosen < chances.length - 1; )
      left -= chances[++chosen]!;
    let preference = scores[chosen]!;
    for (let i = 0; i < scores.length; i++) preference -= chances[i]! * scores[i]!;
    return { slot, chances, chosen, move: sight.moves[chosen]!, preference: preference * PLACES_A_POINT };
  }

  private reward({ move, slot, chances, chosen, preference }: Decision, advantage: number, weight = 1): void {
    if (this.eager & (1 << move.player)) return;
    // Once the network fits, its preference is the move's advantage. Learning from the remainder is policy
    // gradient with an entropy bonus.
    const surprise = weight * (advantage - preference);
    for (let i = 0; i < chances.length; i++) chances[i] = surprise * ((i === chosen ? 1 : 0) - chances[i]!);
    this.policy.reward(slot, chances);
  }
}

function softmax(scores: readonly number[], sharpness: number): number[] {
  let top = scores[0]!;
  let total = 0;
  for (let i = 1; i < scores.length; i++) if (scores[i]! > top) top = scores[i]!;
  const chances: number[] = [];
  for (let i = 0; i < scores.length; i++) {
    const power = (scores[i]! - top) * sharpness;
    chances.push(power < -12 ? 0 : exp(power));
    total += chances[i]!;
  }
  for (let i = 0; i < chances.length; i++) chances[i]! /= total;
  return chances;
}
