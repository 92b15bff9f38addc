/** Makes a command's flags from a table of options. Commander then runs each check once, as it parses. */
import { type Command, InvalidArgumentError, Option } from "commander";
import type { OptionRow, OptionTable } from "./options.ts";
import { causeOf } from "./run-error.ts";

export function addOptions(command: Command, table: OptionTable): Command {
  for (const [name, row] of Object.entries(table)) {
    if (row.flag !== undefined) command.addOption(optionOf(name, row.flag, row));
  }
  return command;
}

function optionOf(name: string, flag: string, row: OptionRow): Option {
  const option = new Option(flag, row.help).makeOptionMandatory(row.required ?? false);
  // To commander, --no-wrap turns off an option called wrap, but a puzzle may have one called noWrap.
  if (/^no[A-Z]/.test(name)) option.negate = false;
  if (row.group) option.helpGroup(row.group);
  if (row.hidden) option.hideHelp();
  if (row.choices) option.choices(row.choices);
  if (row.conflicts) option.conflicts(row.conflicts);
  if (row.default !== undefined) option.default(row.default, row.shownDefault);
  const takesValue = option.required;
  if (!takesValue) return option;
  return option.argParser((text: string, earlier: unknown = []): unknown => {
    try {
      const value = row.check(text as never);
      return row.repeatable ? [earlier, value].flat() : value;
    } catch (error) {
      throw new InvalidArgumentError(causeOf(error));
    }
  });
}
