import { Command, CommanderError, type HelpConfiguration, type Option, type ParseOptionsResult } from "commander";
import leven from "leven";
import * as help from "../messages/help.js";
import { EXIT, say, UsageError, warn, widthOf, write } from "./terminal.js";

/** So many slips of the finger still leave an option recognisable. */
const MAX_SLIPS = 2;

/** A command that speaks the user's language, writes through `terminal.ts`, and throws rather than exits. */
export class Parser extends Command {
  /** The words that it was given, and those from the first unknown option on. */
  private given: string[] = [];
  private unknown: string[] = [];

  constructor(name?: string) {
    super(name);
    this.enablePositionalOptions()
      .configureOutput({ writeOut: write, writeErr: (text) => warn(text.trimEnd()), outputError: () => {} })
      .configureHelp(translatedHelp())
      .helpOption("-h, --help", say(help).options.help);
  }

  override createCommand(name?: string): Parser {
    return new Parser(name);
  }

  override addOption(option: Option): this {
    const { parseArg, argChoices, long = "" } = option;
    if (parseArg) {
      option.argParser((value, earlier) => {
        try {
          return parseArg.call(option, value, earlier);
        } catch (error) {
          if (!(error instanceof CommanderError)) throw error;
          const { badValue, notAChoice } = say(help).usage;
          throw new UsageError(badValue(long, value, argChoices ? notAChoice(argChoices.join(", ")) : error.message));
        }
      });
    }
    return super.addOption(option);
  }

  override parseOptions(words: string[]): ParseOptionsResult {
    this.given = words;
    this.exitOverride((error) => {
      throw this.worded(error);
    });
    const parsed = super.parseOptions(words);
    this.unknown = parsed.unknown;
    return parsed;
  }

  async run(args: string[]): Promise<void> {
    // A Chinese keyboard or a word processor turns -- into a long dash, and the option would be read as part of a board.
    const mistyped = args.find((word) => /^[—–－]+[a-z-]+$/.test(word));
    if (mistyped) throw new UsageError(say(help).usage.longDash(mistyped));
    try {
      await this.exitOverride().parseAsync(args, { from: "user" });
    } catch (error) {
      // Commander also throws when it has printed the help or the version.
      if (!(error instanceof CommanderError)) throw error;
      process.exitCode = error.exitCode && EXIT.badInput;
    }
  }

  /** Commander's code tells what is wrong, and the command itself has the facts. */
  private worded(error: CommanderError): Error {
    const words = say(help).usage;
    const names = this.options.map(({ long = "" }) => long);
    switch (error.code) {
      case "commander.unknownOption": {
        const [option] = this.unknown[0].split("=");
        const guesses = names.filter(
          (name) => name !== option && (leven(name, option) <= MAX_SLIPS || name.startsWith(option)),
        );
        return new UsageError(words.unknownOption(this.unknown[0], guesses.join(", ")));
      }
      case "commander.optionMissingArgument":
        return new UsageError(words.missingValue(this.given[this.given.length - 1]));
      case "commander.missingMandatoryOptionValue": {
        const missing = this.options.find((option) => option.mandatory && !(option.attributeName() in this.opts()));
        return new UsageError(words.missingOption(missing?.long ?? ""));
      }
      case "commander.excessArguments":
        return new UsageError(words.tooManyArguments(this.name()));
      default:
        return error.code.startsWith("commander.help") || error.exitCode === 0 ? error : new UsageError(error.message);
    }
  }
}

function translatedHelp(): HelpConfiguration {
  const { titles, placeholders, withChoices } = say(help);
  const translatePlaceholders = (term: string): string =>
    term.replace(/[<[].*?[>\]]/g, (placeholder) =>
      placeholder.replace(/[a-z]+/g, (word) => placeholders[word] ?? word),
    );
  return {
    displayWidth: widthOf,
    styleTitle: (title) => titles[title] ?? title,
    styleUsage: translatePlaceholders,
    styleOptionTerm: translatePlaceholders,
    styleSubcommandTerm: translatePlaceholders,
    // Every command has options, and its own help shows its arguments.
    subcommandTerm: (command) => command.name(),
    optionDescription: ({ description, argChoices }) =>
      argChoices ? withChoices(description, argChoices) : description,
  };
}
