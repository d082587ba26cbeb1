import { type Command, InvalidArgumentError, Option } from "commander";
import { idleRules, type Occasion } from "../../rules/idle.ts";
import { RULE_NAMES, RULES, type RuleName } from "../../rules/options.ts";

const HELP: Record<RuleName, string> = {
  taxes: "how taxes are paid",
  highestRank: "11 strips the deck of its 12s, and 10 of its 11s too",
  passing: "if binding, whoever passes is skipped until the round is over",
  ties: "whether a set may follow one of the same rank",
  firstLead: "who leads the first round",
  taxCards: "how many cards the Greater pair exchange; the Lesser pair exchange one fewer",
  merchantExchange: "the highest Merchant may exchange a random card with another",
  thronesFall: "a Greater Dalmuti who does not go out first is the next Greater Peon",
};

const flagOf = (name: string): string =>
  `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

function optionFor(name: RuleName): Option {
  const choices: readonly (string | number | boolean)[] = RULES[name].choices;
  if (typeof choices[0] === "boolean") return new Option(flagOf(name), HELP[name]);
  const value = typeof choices[0] === "number" ? "n" : "kind";
  return new Option(`${flagOf(name)} <${value}>`, HELP[name])
    .choices(choices.map(String))
    .argParser((text) => {
      const choice = choices.find((one) => String(one) === text.trim().toLowerCase());
      if (choice === undefined) throw new InvalidArgumentError(`Allowed choices are ${choices.join(", ")}.`);
      return choice;
    })
    .default(choices[0]);
}

/** Gives a command that deals a flag for each rule, and has it say why any that it is given can change nothing. */
export function withRules(command: Command, { singleHands }: Occasion = {}): Command {
  for (const name of RULE_NAMES) command.addOption(optionFor(name).helpGroup("House rules:"));
  return command.hook("preAction", () => {
    const options = command.opts();
    for (const { rule, message } of idleRules(options, { players: options.players, singleHands }))
      console.error(`${flagOf(rule)} changes nothing here. ${message}`);
  });
}
