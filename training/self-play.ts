import { Memory } from "../src/bots/network/memory.ts";
import type { Features } from "../src/bots/network/plain-features.ts";
import { scoreMoves } from "../src/bots/network/policy.ts";
import { sightOfHand } from "../src/bots/network/sight.ts";
import { copyHand, type Hand, waitingFor } from "../src/rules/hand.ts";
import { canBeat } from "../src/rules/legality.ts";
import { passOf } from "../src/rules/moves.ts";
import type { Player } from "../src/rules/numbers.ts";
import { applyMove } from "../src/rules/play.ts";
import type { Random } from "../src/rules/random.ts";
import { CRITIC_FEATURES, judge, type Outlook } from "./critic.ts";
import { Learner } from "./learner.ts";

interface Decision {
  player: Player;
  slot: number;
  chances: number[];
  chosen: number;
}

interface Turn {
  decision: Decision;
  criticSlot: number;
  outlook: Outlook;
}

/** How far a move is judged by what followed it, rather than by the critic's next opinion (GAE's lambda). */
const TRACE = 0.85;
const CRITIC_TRACE = 0.85;
/** Neighbouring positions are alike, so the critic learns from only this share of them. */
const CRITIC_SHARE = 0.5;

/** Policy gradient: one network plays every seat, and an all-seeing critic says how each move turned out. */
export class SelfPlay {
  readonly policy: Learner;
  readonly critic = new Learner(CRITIC_FEATURES);
  private readonly features: Features;

  constructor(features: Features) {
    this.features = features;
    this.policy = new Learner(features.size);
  }

  /** Plays a new hand and rewards both networks. `temperature` is the worth of variety, in places. */
  learnFrom(hand: Hand, temperature: number, random: Random): void {
    this.policy.clear();
    this.critic.clear();
    const players = hand.order.length;
    // The critic knows nothing of taxes to come, so an opening is measured against another of the same deal.
    const twin = copyHand(hand);
    this.open(twin, new Memory(players, hand.rules.highestRank), random);
    const usual = judge(this.critic, twin).places;

    const memory = new Memory(players, hand.rules.highestRank);
    const opening = this.open(hand, memory, random);
    const turns = this.playOn(hand, memory, random);

    const scale = Math.sqrt(5 / (players - 1));
    const outcome = hand.order.map((_, player) => hand.finished.indexOf(player));
    const target = outcome.slice();
    for (let i = turns.length - 1; i >= 0; i--) {
      const { decision, criticSlot, outlook } = turns[i]!;
      const { places, playing } = outlook;
      this.reward(decision, scale * (places[decision.player]! - outcome[decision.player]!), temperature);
      if (random() < CRITIC_SHARE) {
        this.critic.reward(
          criticSlot,
          playing.map((player) => scale * (places[player]! - target[player]!)),
        );
      }
      for (let player = 0; player < players; player++) {
        outcome[player]! += (1 - TRACE) * (places[player]! - outcome[player]!);
        target[player]! += (1 - CRITIC_TRACE) * (places[player]! - target[player]!);
      }
    }
    for (const decision of opening) {
      this.reward(decision, scale * (usual[decision.player]! - outcome[decision.player]!), temperature);
    }
  }

  private open(hand: Hand, memory: Memory, random: Random): Decision[] {
    const decisions: Decision[] = [];
    while (hand.phase !== "play") decisions.push(this.decide(hand, waitingFor(hand)[0]!, memory, random));
    return decisions;
  }

  private playOn(hand: Hand, memory: Memory, random: Random): Turn[] {
    const turns: Turn[] = [];
    while (hand.phase === "play") {
      if (hand.toBeat !== null && !canBeat(hand.counts[hand.turn]!, hand.toBeat.cards)) {
        memory.see(passOf(hand.turn));
        applyMove(hand, passOf(hand.turn));
        continue;
      }
      const criticSlot = this.critic.nextSlot;
      const outlook = judge(this.critic, hand);
      turns.push({ criticSlot, outlook, decision: this.decide(hand, hand.turn, memory, random) });
    }
    return turns;
  }

  /** Draws a move by the softmax of the scores, and makes it. */
  private decide(hand: Hand, player: Player, memory: Memory, random: Random): Decision {
    const sight = sightOfHand(hand, player, memory);
    const slot = this.policy.nextSlot;
    const chances = scoreMoves(this.policy, this.features, sight);
    let top = chances[0]!;
    let total = 0;
    for (const score of chances) top = Math.max(top, score);
    for (let i = 0; i < chances.length; i++) {
      chances[i] = Math.exp(Math.max(chances[i]! - top, -30));
      total += chances[i]!;
    }
    for (let i = 0; i < chances.length; i++) chances[i]! /= total;
    let chosen = 0;
    for (let left = random() - chances[0]!; left > 0 && chosen < chances.length - 1; )
      left -= chances[++chosen]!;
    memory.see(sight.moves[chosen]!);
    applyMove(hand, sight.moves[chosen]!);
    return { player, slot, chances, chosen };
  }

  private reward({ slot, chances, chosen }: Decision, advantage: number, temperature: number): void {
    const slopes = chances.map(Math.log);
    let entropy = 0;
    for (let i = 0; i < chances.length; i++) entropy -= chances[i]! * slopes[i]!;
    // Once the policy fits, a move's advantage is the temperature times this. Learning from the remainder
    // is policy gradient with an entropy bonus.
    const surprise = advantage - temperature * (slopes[chosen]! + entropy);
    for (let i = 0; i < chances.length; i++) slopes[i] = surprise * ((i === chosen ? 1 : 0) - chances[i]!);
    this.policy.reward(slot, slopes);
  }
}
